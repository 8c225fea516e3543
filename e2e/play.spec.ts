import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { simulate } from '../src/movement/index.ts';
import { ARTICLES, openFigure, test } from './support/figure.ts';

// WebGL may be drawn in software, so it has few pixels and the tests count the game's frames, not seconds.
test.use({ viewport: { width: 480, height: 560 }, deviceScaleFactor: 0.25 });
test.slow();
const PATIENT = { timeout: 120_000 };

const part = (page: Page, name: string) => page.locator(`[data-part=${name}]`);
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const frameOf = async (page: Page) => Number(await part(page, 'hud').getAttribute('data-frame'));
const speedOf = async (page: Page) => Number(await part(page, 'speed').textContent());

/** Looks on every display frame. `expect` looks ever more rarely, while the game plays on. */
function shows(page: Page, name: string, text: string) {
  const isShown = ([name, text]) => document.querySelector(`[data-part=${name}]`).textContent === text;
  return page.waitForFunction(isShown, [name, text], PATIENT);
}

async function play(page: Page, name = 'Play') {
  await button(page, name).click();
  await expect(part(page, 'stage')).toHaveAttribute('data-running', 'true', PATIENT);
}

/** Runs in the page. three.js still does all its work, but the triangles that no test looks at are not filled in. */
function skipDrawing() {
  for (const call of ['drawArrays', 'drawElements', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[call] = () => {};
}

/** Runs in the page. Under pointer lock, the headless shell takes back each movement of Playwright's own mouse. */
async function turnLeftUntil(speed: number) {
  const read = (name) => document.querySelector(`[data-part=${name}]`);
  // One turn for every few of the game's frames, however long those take.
  for (let turns = 0; turns < 40 && Number(read('speed').textContent) < speed; turns++) {
    document.dispatchEvent(new MouseEvent('mousemove', { movementX: -150 }));
    const goal = Number(read('hud').dataset.frame) + 2;
    while (Number(read('hud').dataset.frame) < goal) await new Promise(requestAnimationFrame);
  }
}

test('a player runs, jumps and strafes to a higher speed, and finds the same frames in the lab', async ({ page }) => {
  await page.addInitScript(skipDrawing);
  await page.goto('play/?station=runway&game=source');
  await play(page);
  await page.keyboard.down('w');
  await shows(page, 'speed', '260');
  await page.keyboard.down('Space');
  await shows(page, 'ground', 'off ground');
  await page.keyboard.up('w');
  await page.keyboard.down('a');
  await page.evaluate(turnLeftUntil, 275);
  expect(await speedOf(page)).toBeGreaterThanOrEqual(275);
  await expect(part(page, 'verdict')).toHaveText(/\d+% (lost|missed)/, PATIENT);

  await page.evaluate(() => document.exitPointerLock());
  await expect(button(page, 'Resume')).toBeVisible(PATIENT);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const [frames, speed] = [await frameOf(page), await speedOf(page)];
  await button(page, 'Open in lab').click();
  await page.locator('#lab[data-live]').waitFor();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Hop runway in Source bhop server', PATIENT);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()]);
  const replay = simulate(JSON.parse(readFileSync(await download.path(), 'utf8')));
  const [, , , vx, vy] = replay.data.slice(-replay.columns.length);
  expect(replay.frames).toBeGreaterThanOrEqual(Math.min(frames, 3000));
  expect(replay.frames).toBeLessThanOrEqual(frames);
  expect(Math.round(Math.hypot(vx, vy))).toBe(speed);
});

test('a key can be rebound and is remembered, the wheel jumps, and losing focus pauses and lets go', async ({
  page,
}) => {
  await page.addInitScript(skipDrawing);
  await page.goto('play/');
  await page.getByText('Mouse, keys and coaching').click();
  await button(page, 'Forward W').click();
  await page.keyboard.press('i');
  await page.getByLabel('Sensitivity').fill('1.5');
  await page.keyboard.press('Tab');
  await page.reload();
  await page.getByText('Mouse, keys and coaching').click();
  await expect(button(page, 'Forward I')).toBeVisible();
  await expect(page.getByLabel('Sensitivity')).toHaveValue('1.5');

  await play(page);
  await page.mouse.wheel(0, -120);
  await shows(page, 'height', '45.0');
  await page.keyboard.down('i');
  await shows(page, 'speed', '320');
  await page.keyboard.press('g');
  await shows(page, 'speed', '250');
  await expect(page).toHaveURL(/game=cs16/);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(part(page, 'stage')).toHaveAttribute('data-running', 'false');
  await play(page, 'Resume');
  await shows(page, 'speed', '0');
});

test('two tabs share their settings, and a waiting slot takes only what is meant for it', async ({ page, context }) => {
  await context.addInitScript(skipDrawing);
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await tab.goto('play/?station=runway&#038;game=vq3');
    await tab.getByText('Mouse, keys and coaching').click();
  }
  await expect(button(page, 'Use E')).toBeHidden();
  await button(page, 'Walk Z').dblclick();
  await button(page, 'Forward W').click();
  await page.keyboard.press(';');
  await other.getByLabel('Invert the mouse').check();
  await expect(page.getByLabel('Invert the mouse')).toBeChecked();
  for (const name of ['Forward ;', 'Walk Z', 'Fire Left click']) await expect(button(other, name)).toBeVisible();
});

test('a lost picture is announced and can be brought back, and a browser without pointer lock is told so', async ({
  page,
}) => {
  await page.addInitScript(skipDrawing);
  await page.addInitScript(() => delete Element.prototype.requestPointerLock);
  await page.goto('play/');
  await expect(page.getByText('you can watch here but not play')).toBeVisible(PATIENT);
  await expect(button(page, 'Play')).toBeHidden();
  await button(page, 'Watch').click();
  await part(page, 'canvas').evaluate((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await expect(part(page, 'stage')).toHaveAttribute('data-running', 'false', PATIENT);
  await button(page, 'Try again').click();
  await expect(part(page, 'canvas')).toBeVisible(PATIENT);
  expect(await part(page, 'canvas').evaluate((canvas) => canvas.getContext('webgl2').isContextLost())).toBe(false);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the course shows at once, rests while nothing moves, and a demonstration can be watched', async ({ page }) => {
    await page.addInitScript(() => {
      const { clear } = WebGL2RenderingContext.prototype;
      window.paints = 0;
      WebGL2RenderingContext.prototype.clear = function (mask) {
        window.paints++;
        clear.call(this, mask);
      };
    });
    const paintsAfterAWhile = () =>
      page.evaluate(async () => {
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
        return window.paints;
      });
    await page.goto('play/?station=drop&amp;game=vq3).');
    await expect(part(page, 'missing')).toHaveText('VQ3 has no jumpbug.', PATIENT);
    await expect.poll(paintsAfterAWhile, PATIENT).toBeGreaterThan(0);
    expect(await paintsAfterAWhile()).toBe(await paintsAfterAWhile());
    await expect(button(page, 'Play')).toBeHidden();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.evaluate(skipDrawing);
    await button(page, 'Watch').tap();
    await expect(part(page, 'game')).toHaveValue('half-life');
    await expect(part(page, 'stage')).toHaveAttribute('data-running', 'false', PATIENT);
    await expect(part(page, 'verdict')).toContainText('Jumpbug: no damage');
  });
});

test('without WebGL the page says so, and opens the demonstration in the lab', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto('play/?station=ladder');
  await expect(page.getByText('This browser has no WebGL 2')).toBeVisible();
  await button(page, 'Open in lab').click();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue(
    'Ladder in Washoi: the demonstration',
    PATIENT,
  );
});

test('the playground opens in the reader’s game, and offers to make a picked one theirs', async ({ page }) => {
  await page.addInitScript(skipDrawing);
  await page.addInitScript(() => {
    localStorage['my-game'] ??= '{"version":1,"game":"tf2","name":"TF2, scout","settings":{"class":"scout"}}';
    localStorage['playground'] ??= '{"version":1,"sensitivity":1.25}';
  });
  await page.goto('play/?station=rocket-jump');
  await expect(part(page, 'missing')).toHaveText('TF2, scout has no soldier’s rocket jump.', PATIENT);
  await expect(page.locator('[name=sensitivity]')).toHaveValue('1.25');
  await page.getByText('Game settings').click();
  await expect(page.getByText('tf_clamp_back_speed')).toBeVisible();
  await page.locator('[name=class]').selectOption('soldier');
  await expect(page).toHaveURL(/station=rocket-jump&game=tf2$/);
  await button(page, 'Make it my game').click();
  await page.goto('play/?station=rocket-jump');
  await expect(part(page, 'task')).toContainText('Jump, duck and fire', PATIENT);
});

test('a figure’s run and the lab’s can be played, and a link that has lost its run says so', async ({ page }) => {
  await page.addInitScript(skipDrawing);
  const figure = await openFigure(page, 'longjump');
  await figure.getByRole('button', { name: /^More/ }).click();
  const script = Promise.withResolvers<void>();
  await page.route('**/play.astro*.js', (route) => script.promise.then(() => route.continue()));
  await figure.getByText('Play this yourself').click();
  // A press before the script arrives would be lost, so the button takes none.
  await expect(button(page, 'Play')).toHaveCSS('pointer-events', 'none');
  script.resolve();
  await play(page);
  await expect(part(page, 'cue')).toContainText('to set off', PATIENT);
  await page.goto('play/?station=boxes&game=cs16');
  await button(page, 'Open in lab').click();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue(/^Boxes/, PATIENT);
  await button(page, 'Play this yourself').click();
  await expect(part(page, 'place')).toHaveText('Boxes in CS 1.6: the demonstration', PATIENT);
  await expect(part(page, 'game')).toBeDisabled();
  await page.goto('play/?run=1');
  await expect(part(page, 'notice')).toContainText('The link has lost its run', PATIENT);
});

test('every article ends with a link to a station', async ({ request }) => {
  for (const article of ARTICLES) {
    const html = await (await request.get(`${article}/`)).text();
    expect(html, article).toMatch(/href="\/play\/\?station=[a-z-]+&[#\w;]*usual=[\w-]+"[^>]*>Try it in the playground/);
  }
});
