import { readFileSync } from 'node:fs';
import type { Browser, CDPSession, Locator, Page } from '@playwright/test';
import { greatest, group, median, quantile } from 'd3-array';
import type { IndexEntry } from '../src/figures/index-entry.ts';

const SLOWDOWN = 4;
const FIGURES_DRAGGED = 12;
const MOVES = 60;
const STEPS = 8;

/** Milliseconds of the main thread's own processor time. The rest of `all` is script and painting. */
type Cost = Record<'all' | 'style' | 'layout', number>;

function tenths(value = 0): number {
  return Number(value.toFixed(1));
}

async function costSoFar(session: CDPSession): Promise<Cost> {
  const { metrics } = await session.send('Performance.getMetrics');
  const ms = (part: string): number => 1000 * (metrics.find(({ name }) => name === `${part}Duration`)?.value ?? 0);
  return { all: ms('Task'), style: ms('RecalcStyle'), layout: ms('Layout') };
}

/** Runs in the page: moves a slider once per display frame, from end to end and back to where it was. */
async function slide(slider: HTMLInputElement, steps: number): Promise<void> {
  const [min, max, start] = [Number(slider.min), Number(slider.max), slider.value];
  for (let step = 1; step <= steps; step++) {
    slider.value = step < steps ? String(min + (max - min) * (((step - 0.5) / (steps - 1)) % 1)) : start;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  }
}

async function costOfStep(session: CDPSession, slider: Locator): Promise<Cost> {
  const input = await slider.elementHandle();
  const before = await costSoFar(session);
  await input?.evaluate(slide, STEPS);
  const after = await costSoFar(session);
  const each = (part: keyof Cost): number => tenths((after[part] - before[part]) / STEPS);
  return { all: each('all'), style: each('style'), layout: each('layout') };
}

/** Runs in the page: a list that gains, for each move of the pointer, the wait until the end of the next frame. */
function watchMoves(): number[] {
  const waits: number[] = [];
  function note({ timeStamp }: Event): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => waits.push(performance.now() - timeStamp);
    // A message that is sent as a frame begins arrives once that frame has been painted.
    requestAnimationFrame(() => port2.postMessage(null));
  }
  addEventListener('pointermove', note, true);
  addEventListener('pointerup', () => removeEventListener('pointermove', note, true), { once: true });
  return waits;
}

/** Drags a slider there and back with the browser's own pointer. */
async function waitsOfDrag(page: Page, session: CDPSession, slider: Locator): Promise<number[]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await slider.boundingBox()) ?? {};
  const moveTo = (share: number): Promise<void> => page.mouse.move(x + width * (0.1 + 0.8 * share), y + height / 2);
  await moveTo(0);
  await page.mouse.down();
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const waits = await page.evaluateHandle(watchMoves);
  for (let move = 1; move <= MOVES; move++) await moveTo(1 - Math.abs((2 * move) / MOVES - 1));
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.mouse.up();
  return waits.jsonValue();
}

async function wake(page: Page, id: string): Promise<Locator> {
  const figure = page.locator(`figure[id="${id}"]`);
  await figure.evaluate((host) => {
    host.closest('details')?.toggleAttribute('open', true);
    host.scrollIntoView({ block: 'center' });
  });
  await figure.and(page.locator('[data-live]')).waitFor();
  // Its neighbours wake too, and their work is not this figure's.
  await page.evaluate(() => new Promise((idle) => setTimeout(() => requestIdleCallback(idle, { timeout: 200 }), 80)));
  return figure;
}

/** Times every figure's sliders in its article, and a drag on figures picked at even steps through the site. */
export async function benchFigures(browser: Browser, address: string, only: string[]): Promise<void> {
  const index: IndexEntry[] = JSON.parse(readFileSync('dist/figures/index.json', 'utf8'));
  const wanted = index.filter(
    ({ id, article, params }) =>
      (only.length === 0 || only.includes(id) || only.includes(article)) &&
      Object.values(params).some((param) => 'step' in param),
  );
  const stride = Math.max(1, Math.floor(wanted.length / FIGURES_DRAGGED));
  const dragged = wanted.filter((_, place) => place % stride === 0).slice(0, FIGURES_DRAGGED);
  const steps: (Cost & { figure: string; slider: string })[] = [];
  const drags: { figure: string; median: number; '95th': number }[] = [];

  for (const [article, entries] of group(wanted, (entry) => entry.article)) {
    const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, reducedMotion: 'reduce' });
    await page.goto(`${address}${article}/`);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    for (const entry of entries) {
      const figure = await wake(page, entry.id);
      const sliders = await figure.locator('.slider:not([hidden]) [type=range]').all();
      const [main] = sliders;
      if (!main) continue;
      // The engine compiles a figure's code during its first steps.
      await main.evaluate(slide, STEPS);
      const costs = [];
      for (const slider of sliders)
        costs.push({ slider: String(await slider.getAttribute('name')), ...(await costOfStep(session, slider)) });
      const slowest = greatest(costs, ({ all }) => all);
      if (slowest) steps.push({ figure: entry.id, ...slowest });
      if (!dragged.includes(entry)) continue;
      const inView = (await main.isVisible()) ? main : figure.locator('[name=frame]');
      if (!(await inView.isVisible())) continue;
      const waits = await waitsOfDrag(page, session, inView);
      drags.push({ figure: entry.id, median: tenths(median(waits)), '95th': tenths(quantile(waits, 0.95)) });
    }
    await page.close();
  }

  console.log('\nOne step of the slowest slider, in ms of the main thread (goal: 4 typical, 8 at worst)');
  console.table(steps.sort((a, b) => b.all - a.all));
  console.log(`Typical ${tenths(median(steps, ({ all }) => all))}, worst ${steps[0]?.all}`);
  console.log(
    `\nFrom a pointer's move to the end of the next frame, slowed ${SLOWDOWN} times, in ms (goal: 24 and 28)`,
  );
  console.table(drags);
  const typical = (column: 'median' | '95th'): number => tenths(median(drags, (row) => row[column]));
  console.log(`The typical figure: ${typical('median')} at the median, ${typical('95th')} at the 95th percentile`);
}
