import type { Browser, CDPSession, Page } from '@playwright/test';
import { median } from 'd3-array';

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

/** Waits for a number of frames. Processor time leaves out the waits for a core, which software WebGL makes long. */
async function meter(
  page: Page,
  devtools: CDPSession,
  frames: number,
): Promise<{ times: number[]; scriptMsec: number }> {
  const patiently = { polling: 250, timeout: 0 };
  await page.waitForFunction((count) => (globalThis as Timed).frameTimes.length >= count, frames, patiently);
  const [times, { metrics }] = await Promise.all([
    page.evaluate(() => (globalThis as Timed).frameTimes),
    devtools.send('Performance.getMetrics'),
  ]);
  return { times, scriptMsec: 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN) };
}

/** Input, physics, coach, head-up display and three.js up to its WebGL calls, while a player runs, hops and turns. */
export async function benchPlay(browser: Browser, address: string): Promise<void> {
  const rows = [];
  for (const { station, game, driver } of CASES) {
    const page = await browser.newPage({ viewport: { width: 480, height: 560 } });
    await page.addInitScript(timeFrames);
    await page.goto(`${address}play/?station=${station}&game=${game}`);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.getByRole('button', { name: driver, exact: true }).click();
    await page.locator('[data-running=true]').waitFor();
    if (driver === 'Play') for (const key of ['w', 'a', 'Space']) await page.keyboard.down(key);
    const before = await meter(page, devtools, WARM_UP);
    const after = await meter(page, devtools, before.times.length + FRAMES);
    const times = after.times.slice(before.times.length);
    const processor = Number(((after.scriptMsec - before.scriptMsec) / times.length).toFixed(2));
    rows.push({
      station,
      game,
      driver,
      'processor ms, mean': processor,
      'clock ms, median': Number(median(times)?.toFixed(1)),
    });
    await page.close();
  }
  console.log('\nThe playground’s script in one display frame (goal: under 2 ms)');
  console.table(rows);
}
