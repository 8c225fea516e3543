import type { Page } from '@playwright/test';

/** Playwright can only tap, so a swipe goes to the browser's own input protocol. */
export async function fingerOn(page: Page) {
  const device = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  return async function swipe([x, y]: number[], [right, down]: number[]) {
    await send('touchStart', [{ x, y }]);
    for (const share of [0.5, 1]) await send('touchMove', [{ x: x + right * share, y: y + down * share }]);
    await send('touchEnd', []);
  };
}
