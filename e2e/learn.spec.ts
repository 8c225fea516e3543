import { expect, type Page } from '@playwright/test';
import { test } from './support/figure.ts';
import { fingerOn } from './support/touch.ts';

// The tests own the page's clock, so that a slow machine plays the same go as a fast one.
const FRAME_MSEC = 32;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const score = (page: Page) => page.locator('.score');
const phaseOf = (page: Page) => page.locator('.lesson').getAttribute('data-phase');
const promptOf = async (page: Page) => (await page.locator('.prompt').textContent()) ?? '';

/** Runs in the page. Headless Chromium takes back a locked mouse's movement, so the lock is stood in for. */
function standInForLock() {
  let locked = null;
  const lock = (element) => {
    locked = element;
    document.dispatchEvent(new Event('pointerlockchange'));
  };
  Object.defineProperty(document, 'pointerLockElement', { get: () => locked });
  Element.prototype.requestPointerLock = async function () {
    lock(this);
  };
  document.exitPointerLock = () => lock(null);
  for (const call of ['drawArrays', 'drawElements', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[call] = () => {};
}

/** Runs in the page: does what the prompt says for one frame, at 60° a second. */
function obey(counts: number) {
  const prompt = document.querySelector('.prompt').textContent;
  const side = /left/.test(prompt) ? -1 : Number(/right/.test(prompt));
  const held = { KeyA: side < 0, KeyD: side > 0, Space: /Space/.test(prompt) };
  for (const [code, down] of Object.entries(held))
    document.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code }));
  document.dispatchEvent(new MouseEvent('mousemove', { movementX: side * counts }));
  if (/wheel/.test(prompt)) document.dispatchEvent(new WheelEvent('wheel', { deltaY: 120 }));
}

/** Plays one go from its start to its end. */
async function go(page: Page, hands: () => Promise<unknown>) {
  let started = false;
  for (let phase = await phaseOf(page); !started || phase === 'going'; phase = await phaseOf(page)) {
    started ||= phase === 'going';
    await hands();
    await page.clock.runFor(FRAME_MSEC);
  }
}

/** The clock runs between the two calls and cannot go back, so the pause is later than any test lasts. */
async function holdClock(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test('a newcomer goes from the home page to a chain of hops, and another tab follows', async ({ page, context }) => {
  await page.setViewportSize({ width: 640, height: 700 });
  await context.addInitScript(standInForLock);
  await page.goto('./');
  await page.getByRole('link', { name: /^Learn to bunny hop/ }).click();
  await button(page, /^CS2$/).click();
  await expect(page.getByText('its timing of hops may differ')).toBeVisible();
  await expect(page.locator('[data-eyes]')).toBeVisible();
  const other = await context.newPage();
  await other.goto('learn/');
  await page.bringToFront();
  await holdClock(page);

  await button(page, 'Full speed').click();
  await button(page, 'Try it').click();
  await go(page, () => page.evaluate(obey, 0));
  await expect(score(page)).toContainText('Not yet. Your mouse was still');
  for (const next of ['Next step', 'Next step', 'Next step', 'Finish']) {
    await page.evaluate(() => document.exitPointerLock());
    await button(page, 'Full speed').click();
    await button(page, 'Try it').click();
    await go(page, () => page.evaluate(obey, 30));
    await expect(score(page)).toContainText('Passed.');
    await button(page, next).click();
  }
  await expect(page.getByText('bind mwheeldown +jump')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Read next/ })).toHaveAttribute('href', '/counter-strike/');
  await expect(other.locator('nav [data-passed=true]')).toHaveCount(4);
  await page.clock.resume();
  await other.reload();
  await expect(other.getByText('You can bunny hop.')).toBeVisible();
});

test('the step, the speed and the pad outlast a reload, and Back from the next article', async ({ page }) => {
  await page.goto('learn/');
  await button(page, 'CS 1.6').click();
  for (const name of ['A chain', 'Quicker', 'Use the pad']) await button(page, name).click();
  await page.reload();
  await expect(page.getByRole('region', { name: 'A chain' })).toContainText('with your other thumb');
  await expect(button(page, 'Quicker')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'In your game').click();
  await page.getByRole('link', { name: /^Read next/ }).click();
  await page.waitForURL(/strafing/);
  await page.goBack();
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await button(page, 'Copy').click();
  await expect(page.getByRole('alert')).toContainText('copy them by hand');
});

test('the course names the reader’s own keys, and says when the mouse is not raw', async ({ page, context }) => {
  await context.addInitScript(standInForLock);
  await context.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z', KeyA: 'q' }));
  });
  await page.goto('learn/');
  await button(page, 'CS 1.6').click();
  await expect(page.locator('.instruction')).toContainText('Hold Q, and not Z,');
  const other = await context.newPage();
  await other.goto('robots.txt');
  const bindings = { left: ['KeyJ', ''], jump: ['WheelDown', 'Space'] };
  await other.evaluate((text) => localStorage.setItem('playground', text), JSON.stringify({ version: 1, bindings }));
  await expect(page.locator('.instruction')).toContainText('Hold J, and not Z,');
  await button(page, 'Try it').click();
  await expect(page.getByText('no raw input')).toBeVisible();
  await page.evaluate(() => document.exitPointerLock());
  await button(page, 'Time the hop').click();
  await expect(page.locator('.instruction')).toContainText('Space works too');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a swipe up the pad scrolls, and starts no go', async ({ page }) => {
    await page.goto('learn/');
    await button(page, 'CS 1.6').tap();
    await button(page, 'Try it').tap();
    const [{ x, y }, scrolled] = [await page.locator('.pad').boundingBox(), await page.evaluate(() => scrollY)];
    await (await fingerOn(page)).swipe([x + 150, y + 250], [8, -140]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    expect(await phaseOf(page)).toBe('ready');
  });

  test('two thumbs make a chain on the pad, and slow motion fades', async ({ page, context }) => {
    await page.goto('learn/');
    await button(page, 'Source bhop server').tap();
    await expect(page.locator('[data-eyes]')).toBeVisible();
    await holdClock(page);
    await button(page, 'A chain').tap();
    await button(page, 'Quicker').tap();
    await button(page, 'Try it').tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const [pad, jump] = [await page.locator('.pad').boundingBox(), await button(page, /^Jump$/).boundingBox()];
    const touchPoints = [
      { id: 0, x: pad.x + 220, y: pad.y + 120 },
      { id: 1, x: jump.x + 40, y: jump.y + 40 },
    ];
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await go(page, async () => {
      touchPoints[0].x += /left/.test(await promptOf(page)) ? -4 : 4;
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
    });
    await expect(score(page)).toContainText('Passed. Now faster. A chain of 3 hops took you from 259');
    await expect(button(page, 'Full speed')).toHaveAttribute('aria-pressed', 'true');
  });
});
