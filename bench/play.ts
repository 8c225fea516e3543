import type { Browser } from '@playwright/test';
import { median, quantile } from 'd3-array';

const CASES = [
  { station: 'runway', game: 'half-life', driver: 'Play' },
  { station: 'runway', game: 'cpm', driver: 'Play' },
  { station: 'parkour', game: 'washoi', driver: 'Play' },
  { station: 'surf', game: 'source', driver: 'Watch' },
];
const [WARM_UP, FRAMES] = [60, 180];

type Timed = typeof globalThis & { frameTimes: number[] };

/** Runs in the page: times each display frame's script. The page is told 60 Hz, however slowly this machine paints. */
function timeFrames(): void {
  const request = requestAnimationFrame;
  const times: number[] = [];
  (globalThis as Timed).frameTimes = times;
  globalThis.requestAnimationFrame = (callback) =>
    request(() => {
      document.dispatchEvent(new MouseEvent('mousemove', { movementX: times.length % 60 < 30 ? -8 : 8 }));
      const start = performance.now();
      callback((times.length * 1000) / 60);
      times.push(performance.now() - start);
    });
}

/** Input, physics, coach, head-up display and three.js up to its WebGL calls, while a player runs, hops and turns. */
export async function benchPlay(browser: Browser, address: string): Promise<void> {
  const rows = [];
  for (const { station, game, driver } of CASES) {
    const page = await browser.newPage({ viewport: { width: 480, height: 560 } });
    await page.addInitScript(timeFrames);
    await page.goto(`${address}play/?station=${station}&game=${game}`);
    await page.getByRole('button', { name: driver, exact: true }).click();
    await page.locator('[data-running=true]').waitFor();
    if (driver === 'Play') for (const key of ['w', 'a', 'Space']) await page.keyboard.down(key);
    await page.waitForFunction((count) => (globalThis as Timed).frameTimes.length >= count, WARM_UP + FRAMES, {
      polling: 500,
      timeout: 0,
    });
    const times = (await page.evaluate(() => (globalThis as Timed).frameTimes)).slice(WARM_UP);
    const [typical, slow] = [median(times), quantile(times, 0.95)].map((ms) => Number(ms?.toFixed(1)));
    rows.push({ station, game, driver, 'median ms': typical, '95th percentile ms': slow });
    await page.close();
  }
  console.log('\nThe playground’s script in one display frame (goal: under 2 ms)');
  console.table(rows);
}
