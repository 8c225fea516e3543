import type { Page } from '@playwright/test';

/** Playwright can only tap, so other touches go to the browser's own input protocol. */
export async function fingerOn(page: Page) {
  const device = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  const finger = {
    press: (x, y) => send('touchStart', { x, y }),
    move: (x, y) => send('touchMove', { x, y }),
    lift: () => send('touchEnd'),
    async swipe([x, y]: number[], [right, down]: number[]) {
      await finger.press(x, y);
      // It rests before lifting, or the browser would take the swipe for a fling.
      for (const share of [0.5, 1, 1]) await finger.move(x + right * share, y + down * share);
      await finger.lift();
    },
  };
  return finger;
}
