import type { Page } from '@playwright/test';

/** Playwright can only tap, so other touches go to the browser's own input protocol. */
export async function fingerOn(page: Page) {
  const device = await page.context().newCDPSession(page);
  const send = (type, touchPoints, timestamp?) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });

  /** The touches carry their own times, so that a busy machine cannot turn a swipe into a hold. */
  async function stroke([x, y]: number[], [right, down]: number[], restSeconds: number) {
    const now = Date.now() / 1000;
    await send('touchStart', [{ x, y }], now);
    const later = now + restSeconds;
    // It rests before lifting, or the browser would take the swipe for a fling.
    for (const share of [0.5, 1, 1]) await send('touchMove', [{ x: x + right * share, y: y + down * share }], later);
    await send('touchEnd', [], later + 0.2);
  }

  return {
    press: (x, y) => send('touchStart', [{ x, y }]),
    move: (x, y) => send('touchMove', [{ x, y }]),
    lift: () => send('touchEnd', []),
    swipe: (from: number[], by: number[]) => stroke(from, by, 0.02),
    /** Rests on a place before it moves, as one does to drag a handle up or down. */
    pull: (from: number[], by: number[]) => stroke(from, by, 0.3),
  };
}
