import { expect } from '@playwright/test';
import { copyLink, fromMore, liveFigure, openFigure, pictureOf, test } from './support/figure.ts';
import { fingerOn } from './support/touch.ts';

const ID = 'strafe-by-hand';
/** A sweep's exact score depends on which frame each move falls into. */
const MOST_OF_THE_GAIN = 50;
const padOf = (figure) => figure.getByRole('application');
const summaryOf = (figure) => figure.locator('[data-scene]:visible').getAttribute('aria-label');
const scoreOf = async (figure) =>
  Number((await summaryOf(figure)).replaceAll('−', '-').match(/Efficiency: (-?\d+)/)[1]);

/** The page's clock moves only when the test says so, which keeps a busy machine from hurrying the jump. */
async function openWithClock(page, query = '') {
  await page.clock.install();
  const figure = await openFigure(page, ID, query);
  await padOf(figure).scrollIntoViewIfNeeded();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { x, y, width, height } = await padOf(figure).boundingBox();
  return { figure, x: x + width / 2, y: y + height / 2 };
}

/** Five sweeps of about a second each, left first. */
async function sweep(page, x, moveTo, keyFor?) {
  for (const side of [-1, 1, -1, 1, -1]) {
    if (keyFor) await page.keyboard.down(keyFor(side));
    for (let step = 0; step < 16; step++) {
      x += side * 8;
      await moveTo(x);
      await page.clock.runFor(64);
    }
    if (keyFor) await page.keyboard.up(keyFor(side));
  }
}

test('a jump swept with the mouse is scored, travels in its link, and can be tried again', async ({ page }) => {
  const { figure, x, y } = await openWithClock(page);
  expect(await summaryOf(figure)).toContain('An example');

  await page.mouse.click(x, y);
  await page.clock.runFor(2000);
  await expect(figure.locator('[name=frame]'), 'the jump waits for the first move').toHaveValue('0');
  await sweep(page, x, (to) => page.mouse.move(to, y));
  await expect(figure.getByText('Press here to try again')).toBeVisible();
  expect(await scoreOf(figure)).toBeGreaterThan(MOST_OF_THE_GAIN);

  const seen = await pictureOf(figure);
  await page.clock.resume();
  const link = await copyLink(page, figure);
  expect(new URL(link).searchParams.get('input')).toMatch(/^[a-z\d]{148}$/);
  await page.goto(link);
  expect(await pictureOf(await liveFigure(page, ID))).toBe(seen);

  await figure.getByLabel('Game').selectOption('cpm');
  await expect.poll(() => summaryOf(figure)).toMatch(/Efficiency/);

  await padOf(figure).click();
  await expect(figure.locator('[name=frame]')).toHaveValue('0');
  await fromMore(figure, 'Reset');
  await expect.poll(() => summaryOf(figure)).toContain('An example');
});

test('with the keys in the reader’s hands, only the matching key gains', async ({ page }) => {
  const { figure, x, y } = await openWithClock(page, '?keys=manual');
  async function scoreWith(left, right) {
    await page.mouse.click(x, y);
    await sweep(
      page,
      x,
      (to) => page.mouse.move(to, y),
      (side) => (side < 0 ? left : right),
    );
    return scoreOf(figure);
  }
  expect(await scoreWith('a', 'd')).toBeGreaterThan(MOST_OF_THE_GAIN);
  expect(await scoreWith('d', 'a')).toBeLessThan(10);
});

test('the keyboard alone can play a jump', async ({ page }) => {
  const { figure } = await openWithClock(page);
  await padOf(figure).focus();
  await page.keyboard.press('Enter');
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowLeft']) {
    await page.keyboard.down(key);
    await page.clock.runFor(1600);
    await page.keyboard.up(key);
  }
  expect(await scoreOf(figure)).toBeGreaterThan(MOST_OF_THE_GAIN);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('a swipe up the pad scrolls, and two thumbs play the keys and the mouse', async ({ page }) => {
    const { figure, x, y: before } = await openWithClock(page, '?keys=manual');
    const finger = await fingerOn(page);
    await finger.swipe([x + 60, before], [3, -60]);
    await page.clock.runFor(500);
    const pad = await padOf(figure).boundingBox();
    const y = pad.y + pad.height / 2;
    expect(y).toBeLessThan(before - 20);
    expect(await summaryOf(figure)).toContain('An example');

    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    const key = { id: 0, x: pad.x + 25, y };
    await touch('touchStart', key);
    await touch('touchStart', key, { id: 1, x: x + 130, y });
    let last = x + 130;
    await sweep(page, last, (to) => {
      key.x = pad.x + (to < last ? 25 : 80);
      last = to;
      return touch('touchMove', key, { id: 1, x: to, y });
    });
    await touch('touchEnd');
    expect(await scoreOf(figure)).toBeGreaterThan(MOST_OF_THE_GAIN);
  });

  test('a finger can play a jump', async ({ page }) => {
    const { figure, x, y } = await openWithClock(page);
    const finger = await fingerOn(page);
    await finger.press(x + 70, y);
    await sweep(page, x + 70, (to) => finger.move(to, y));
    await finger.lift();
    expect(await scoreOf(figure)).toBeGreaterThan(MOST_OF_THE_GAIN);
  });
});
