import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { copyLink, fromMore, liveFigure, openFigure, pictureOf, probe, setControls, test } from './support/figure.ts';
import { fingerOn } from './support/touch.ts';

const control = (figure, name) => figure.locator(`[name=${name}]`);

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, locator, right, down = 0) {
  const [x, y] = await centreOf(locator);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 6 });
  await page.mouse.up();
}

test('a dragged slider gives the recorded result, and its link gives the same picture elsewhere', async ({
  page,
  browser,
}) => {
  const { columns, rows } = JSON.parse(readFileSync('recordings/cs16/ducktap.json', 'utf8')).expected;
  const airborne = rows.filter((row) => !row[columns.indexOf('onGround')]);
  const recorded = `${airborne.length + 1} frames of flight at ${airborne[0][columns.indexOf('vx')]} u/s`;

  await page.goto('ducking/');
  const figure = await liveFigure(page, 'ducktap');
  await figure.getByLabel('Game').selectOption({ label: 'CS 1.6' });
  await drag(page, control(figure, 'hold'), 400);
  await expect(figure.locator('[data-headline]')).toContainText('Held too long');
  await drag(page, control(figure, 'hold'), -400);
  await expect(figure.locator('[data-scene]')).toHaveAttribute('aria-label', new RegExp(recorded));
  await fromMore(figure, 'Step and slow down');
  await figure.getByRole('button', { name: 'Next frame' }).click();

  const elsewhere = await (await browser.newContext()).newPage();
  await elsewhere.goto(await copyLink(page, figure));
  expect(await pictureOf(await liveFigure(elsewhere, 'ducktap'))).toBe(await pictureOf(figure));
});

test('tweaks in an article survive a reload and add nothing to the Back button', async ({ page }) => {
  await page.goto('ducking/');
  const pages = await page.evaluate(() => history.length);
  await setControls(await liveFigure(page, 'tunnel'), { ceiling: 91 });
  await setControls(await liveFigure(page, 'ducktap'), { hold: 6 });
  await expect(page).toHaveURL(/\/ducking\/\?tunnel\.ceiling=91&ducktap\.hold=6#ducktap$/);
  expect(await page.evaluate(() => history.length)).toBe(pages);
  await page.reload();
  await expect(control(await liveFigure(page, 'ducktap'), 'hold')).toHaveValue('6');
  await expect(control(await liveFigure(page, 'tunnel'), 'ceiling')).toHaveValue('91');
});

test('Back and Forward bring a figure into line with the address', async ({ page }) => {
  await page.goto('jumping/');
  const figure = await liveFigure(page, 'reach');
  await setControls(figure, { height: 50 });
  await expect(page).toHaveURL(/height=50/);
  await page.evaluate(() => location.assign('#main'));
  await setControls(figure, { height: 70 });
  await expect(page).toHaveURL(/height=70/);
  await page.goBack();
  await expect(control(figure, 'height')).toHaveValue('50');
  await page.goForward();
  await expect(control(figure, 'height')).toHaveValue('70');
});

test('a setting reaches the address during playback', async ({ page }) => {
  const figure = await openFigure(page, 'bhop-cap');
  await fromMore(figure, 'Step and slow down');
  await figure.getByLabel('Playback speed').selectOption('0.1');
  await figure.getByRole('button', { name: 'Play', exact: true }).click();
  await setControls(figure, { game: 'cs16' });
  await expect(page).toHaveURL(/\?game=cs16$/);
  await expect(figure.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('a new setting keeps the frame that the reader picked, but not the end of the old run', async ({ page }) => {
  const figure = await openFigure(page, 'push-spiral');
  await setControls(figure, { frame: 1e6, speed: 400 });
  await expect(page).toHaveURL(/\?speed=400$/);
  await setControls(figure, { frame: 3, speed: 380 });
  await expect(control(figure, 'frame')).toHaveValue('3');
});

test('Reset in an embed returns to its author’s state, also after a reload', async ({ page }) => {
  await page.goto('embed/ducktap/?hold=6');
  await setControls(await liveFigure(page, 'ducktap'), { hold: 9 });
  await expect(page).toHaveURL(/hold=9/);
  await page.reload();
  const figure = await liveFigure(page, 'ducktap');
  await probe(figure, 'reset');
  await expect(control(figure, 'hold')).toHaveValue('6');
});

test('a link copied during a sweep pins no frame', async ({ page }) => {
  await page.route('**/sweep-worker*.js', () => undefined);
  await page.goto('figures/stair-solver/?steps=3');
  await page.locator('[aria-busy]').waitFor();
  expect(await copyLink(page, page.locator('figure'))).not.toContain('frame=');
});

test('keys and drags go on from a value beyond the track', async ({ page }) => {
  const figure = await openFigure(page, 'jump-arc', '?gravity=1995');
  const gravity = control(figure, 'gravity');
  await gravity.press('ArrowLeft');
  await expect(gravity).toHaveValue('1990');
  await figure.getByRole('slider', { name: 'Top of the jump' }).press('ArrowUp');
  await expect(gravity).toHaveValue('1980');
  const { x, y, width, height } = await gravity.boundingBox();
  await page.mouse.move(x + width - 10, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.8, y + height / 2, { steps: 10 });
  await page.mouse.up();
  expect(Number(await gravity.inputValue())).toBeGreaterThan(1500);
  expect(Number(await gravity.inputValue())).toBeLessThan(1800);
});

test('the way from a figure into its article keeps the state', async ({ page }) => {
  const alone = await openFigure(page, 'ducktap', '?gravity=600&game=cs16&frame=19&theme=dark');
  await expect(page.locator('.about a').first()).toHaveAttribute('href', /ducktap\.gravity=600.*&theme=dark/);
  const seen = await pictureOf(alone);
  await page.locator('.about a').first().click();
  await expect(page.locator('figure#ducktap')).toBeInViewport();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await pictureOf(await liveFigure(page, 'ducktap'))).toBe(seen);
});

test('a typed value is kept exactly, and an impossible one is named', async ({ page }) => {
  const figure = await openFigure(page, 'ducktap');
  const typed = figure.getByLabel('Run speed, exact value');
  await typed.fill('299.97');
  await typed.press('Enter');
  await expect(control(figure, 'speed')).toHaveValue('299.97');
  expect(await copyLink(page, figure)).toContain('speed=299.97');
  await typed.fill('9000');
  await typed.press('Enter');
  await expect(typed).toHaveValue('1000');
  await expect(figure.getByRole('status')).toContainText('Run speed runs from 50 to 1000');
});

test('settings follow the game until the reader touches them, and Reset undoes it all', async ({ page }) => {
  const figure = await openFigure(page, 'ducktap', '?hold=16&speed=320&game=half-life');
  await setControls(figure, { game: 'cs16' });
  await expect(control(figure, 'speed')).toHaveValue('250');
  await setControls(figure, { speed: 200, game: 'half-life' });
  await expect(control(figure, 'speed')).toHaveValue('200');
  await fromMore(figure, 'Reset');
  await expect(control(figure, 'speed')).toHaveValue('320');
  await expect(page).toHaveURL(/ducktap\/$/);
});

test('a damaged link opens as intended, and says what it had to change', async ({ page }) => {
  const figure = await openFigure(page, 'ducktap', '?hold=6&amp;gravity=<b>&amp%3Bfbclid=x\\&frame=9999).');
  await expect(control(figure, 'hold')).toHaveValue('6');
  await expect(figure.getByRole('status')).toContainText(/Gravity takes a plain number.*“<b”.*There is no frame 9999/);
  await expect(control(await openFigure(page, 'ducktap', '?hold=6&#038;speed=200'), 'speed')).toHaveValue('200');
});

test('a handle follows the pointer and the arrow keys', async ({ page }) => {
  const figure = await openFigure(page, 'tunnel');
  const handle = figure.locator('.handle');
  await drag(page, handle, 0, 60);
  const dragged = Number(await control(figure, 'ceiling').inputValue());
  expect(dragged).toBeLessThan(70);
  await handle.press('ArrowUp');
  await handle.press('Shift+ArrowUp');
  await expect(control(figure, 'ceiling')).toHaveValue(String(dragged + 11));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a swipe that starts on a chart, a handle or a slider scrolls, and a tap or a sideways drag sets', async ({
    page,
  }) => {
    await page.goto('ducking/');
    const figure = await liveFigure(page, 'ducktap');
    const finger = await fingerOn(page);
    const values = async () => (await probe(figure.locator('.scene'), 'state')).values;
    for (const part of ['.drag-area', '.handle', '[name=frame]', '.main [type=range]']) {
      const { middle, values: before, scrolled } = await probe(figure.locator(part).last(), 'inspect');
      await finger.swipe(middle, [6, -90]);
      await expect.poll(() => page.evaluate(() => scrollY), part).toBeGreaterThan(scrolled);
      expect(await values(), part).toBe(before);
    }
    for (const part of ['.drag-area', '[name=frame]', '.main [type=range]']) {
      const { middle, values: before } = await probe(figure.locator(part).last(), 'inspect');
      await page.touchscreen.tap(middle[0] - 30, middle[1]);
      await expect.poll(values, part).not.toBe(before);
      const tapped = await values();
      await finger.swipe([middle[0] - 30, middle[1]], [60, 5]);
      await expect.poll(values, part).not.toBe(tapped);
    }
  });

  test('the scrubber has its row to itself, also beside the steps', async ({ page }) => {
    const figure = await openFigure(page, 'ducktap');
    await fromMore(figure, 'Step and slow down');
    expect((await control(figure, 'frame').boundingBox()).width).toBeGreaterThan(280);
  });

  test('a finger that rests on a handle drags it without scrolling the page', async ({ page }) => {
    const figure = await openFigure(page, 'tunnel');
    const [x, y] = await centreOf(figure.locator('.handle'));
    const scrolled = await page.evaluate(() => scrollY);
    await (await fingerOn(page)).pull([x, y], [0, 60]);
    await expect.poll(async () => Number(await control(figure, 'ceiling').inputValue())).toBeLessThan(60);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

test('playback runs to the last frame, and the steps move by one', async ({ page }) => {
  const figure = await openFigure(page, 'ducktap');
  await fromMore(figure, 'Step and slow down');
  await figure.getByLabel('Playback speed').selectOption('1');
  await figure.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(control(figure, 'frame')).toHaveValue('80');
  await expect(figure.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await figure.getByRole('button', { name: 'Previous frame' }).click();
  await expect(figure.locator('[data-scene]')).toContainText('frame 79');
});

test('an opening figure plays by itself, but not under reduced motion', async ({ page }) => {
  await page.goto('ducking/');
  await expect(
    (await liveFigure(page, 'duck-ground')).getByRole('button', { name: 'Play', exact: true }),
  ).toBeVisible();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.reload();
  await (await liveFigure(page, 'duck-ground')).getByRole('button', { name: 'Pause' }).click();
  await expect(page).toHaveURL(/duck-ground\.frame=\d+/);
});

test('the frame table marks the frame on show and downloads as CSV', async ({ page }) => {
  const figure = await openFigure(page, 'ducktap', '?frame=29');
  await fromMore(figure, 'Frame table');
  await expect(figure.locator('tr[aria-current] td').first()).toHaveText('29');
  const [download] = await Promise.all([page.waitForEvent('download'), figure.getByText('Download CSV').click()]);
  const lines = readFileSync(await download.path(), 'utf8')
    .trim()
    .split(/\r?\n/);
  expect(lines).toHaveLength(82);
  expect(lines[30]).toMatch(/^29,10,forward,standing,no,320,/);
});

test('a hidden setting that a link changed is marked, and the keyboard reaches it and comes back', async ({ page }) => {
  const figure = await openFigure(page, 'ducktap', '?gravity=600');
  const more = figure.getByRole('button', { name: /^More.*1 changed/ });
  await more.press('Enter');
  await figure.getByRole('button', { name: 'Settings Changed: Gravity' }).press('Enter');
  await expect(control(figure, 'gravity')).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(control(figure, 'gravity')).toBeHidden();
  await expect(more).toBeFocused();
  await more.press('Enter');
  await figure.getByRole('button', { name: 'Reset' }).press('Tab');
  await expect(figure.locator('.menu')).toBeHidden();
});

test('three.js loads only on request, and paints the model', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const figure = await openFigure(page, 'hulls');
  expect(fetched.filter((url) => url.includes('/stage.'))).toEqual([]);
  await fromMore(figure, '3D view');
  const painted = () => figure.locator('canvas').evaluate((canvas) => canvas.toDataURL().length);
  await expect.poll(painted, { timeout: 30_000 }).toBeGreaterThan(20_000);
  expect(await copyLink(page, figure)).toContain('view=3d');
});

test('without WebGL the drawing stays, and without a clipboard the link is shown', async ({ context }) => {
  const page = await context.newPage();
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  const figure = await openFigure(page, 'hulls');
  const drawn = await pictureOf(figure);
  await fromMore(figure, '3D view');
  await expect(figure.getByRole('status')).toContainText('WebGL');
  expect(await pictureOf(figure)).toBe(drawn);
  await fromMore(figure, 'Copy link');
  await expect(figure.getByLabel('Copy this link')).toHaveValue(/\/figures\/hulls\/\?turn=30/);
});

test('the columns of lucky heights keep their labels apart for a deep drop', async ({ page }) => {
  for (const id of ['jumpbug-heights', 'overbounce-heights'])
    expect(await probe(await openFigure(page, id, '?drop=1200'), 'tour', [])).toMatchObject({ flaws: [] });
});
