import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { greatest, median } from 'd3-array';
import type { IndexEntry } from '../src/figures/index-entry.ts';

interface Sweep {
  name: string;
  min: number;
  max: number;
  step: number;
}

/** Runs in the page: moves a slider once per display frame, and times the script, style and layout of each step. */
async function timeSteps({ name, min, max, step }: Sweep): Promise<number[]> {
  const STEPS = 40;
  const host = document.querySelector('figure') as HTMLElement;
  const slider = host.querySelector(`input[name="${name}"]`) as HTMLInputElement;
  const stops = Math.round((max - min) / step);
  const stride = Math.max(1, Math.floor(stops / (STEPS / 2)));
  const times: number[] = [];
  for (let move = 0; move < STEPS; move++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.value = String(min + Math.abs(((move * stride) % (2 * stops)) - stops) * step);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    // Preact renders in a microtask, and reading a size then forces the layout.
    await Promise.resolve();
    host.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/** The median main-thread time of a step of each figure's main slider, and of its slowest. */
export async function benchFigures(browser: Browser, address: string, only: string[]): Promise<void> {
  const index: IndexEntry[] = JSON.parse(readFileSync('dist/figures/index.json', 'utf8'));
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  const rows: { figure: string; 'main ms': number; 'slowest slider': string; 'slowest ms': number }[] = [];
  for (const { id, article, params } of index) {
    if (only.length > 0 && !only.includes(id) && !only.includes(article)) continue;
    await page.goto(`${address}figures/${id}/`);
    await page.locator('figure[data-live]').waitFor();
    const sliders: [string, number][] = [];
    for (const [name, param] of Object.entries(params)) {
      if ('options' in param) continue;
      sliders.push([name, Number(median(await page.evaluate(timeSteps, { name, ...param }))?.toFixed(1))]);
      await page.getByRole('button', { name: 'Reset', includeHidden: true }).dispatchEvent('click');
    }
    const [slowest = '', ms = 0] = greatest(sliders, ([, time]) => time) ?? [];
    rows.push({ figure: id, 'main ms': sliders[0]?.[1] ?? 0, 'slowest slider': slowest, 'slowest ms': ms });
  }
  await page.close();
  console.log('\nOne slider step (goal: 4 ms for the typical figure, 8 ms for the worst)');
  console.table(rows.sort((a, b) => b['slowest ms'] - a['slowest ms']));
  for (const column of ['main ms', 'slowest ms'] as const) {
    const times = rows.map((row) => row[column]);
    console.log(`${column}: typical ${median(times)?.toFixed(1)}, worst ${Math.max(...times)}`);
  }
}
