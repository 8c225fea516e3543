// node --expose-gc bench/demo.ts
import { Analysis } from '../src/demos/analysis.ts';
import type { Demo } from '../src/demos/demo.ts';
import { exampleDemo } from '../src/demos/example.ts';
import { readDemo } from '../src/demos/read-demo.ts';
import { reportOf } from '../src/demos/report.ts';
import { writeDem } from '../src/demos/testing/write-dem.ts';
import '../src/movement/games/load-all.ts';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';

const ROUNDS = 3;
const FRAMES_A_MINUTE = 6000;

/** The example, over and over, at 100 fps. */
function demoOfMinutes(minutes: number): Uint8Array {
  const example = exampleDemo();
  const frames = Array.from({ length: minutes * FRAMES_A_MINUTE }, (_, number) => ({
    ...(example.frames[number % example.frames.length] as Demo['frames'][number]),
    number,
    time: number / 100,
  }));
  return writeDem({ ...example, frames });
}

/** The least processor time of several rounds, in milliseconds. */
function bestMsec(work: () => void): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.round(Math.min(...times));
}

export function benchDemo(): void {
  const rows = [1, 10, 40].map((minutes) => {
    const bytes = demoOfMinutes(minutes);
    const list = (): Analysis => new Analysis(readDemo(bytes));
    globalThis.gc?.();
    const before = process.memoryUsage().heapUsed;
    const held = list();
    globalThis.gc?.();
    const row = {
      'file, MB': Math.round(bytes.length / 2 ** 20),
      jumps: held.jumps.length,
      ...(globalThis.gc && { 'held, MB': Math.round((process.memoryUsage().heapUsed - before) / 2 ** 20) }),
      'list, ms': bestMsec(list),
      'every cost, ms': bestMsec(() => reportOf(held.demo)),
    };
    return [`${minutes} min`, row];
  });
  console.log(`Demos, by processor time (best of ${ROUNDS}). With --expose-gc, also the memory that one holds.`);
  console.table(Object.fromEntries(rows));
}

/** Times a ten-minute demo on the page, by the page's own clock, from choosing the file. */
export async function benchDemoPage(browser: Browser, address: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'wishdir-bench-'));
  const file = join(folder, 'long.dem');
  writeFileSync(file, demoOfMinutes(10));
  const rows = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.goto(`${address}demo/`);
    await page.locator('.run-links').waitFor();
    const timing = await page.evaluateHandle(() => {
      const times = { 'list, ms': 0, 'habit, ms': 0, 'longest task, ms': 0 };
      let start = 0;
      addEventListener(
        'change',
        ({ timeStamp }) => {
          start = timeStamp;
        },
        true,
      );
      new PerformanceObserver((tasks) => {
        for (const { duration } of tasks.getEntries())
          times['longest task, ms'] = Math.max(times['longest task, ms'], duration);
      }).observe({ type: 'longtask' });
      new MutationObserver(() => {
        if (document.querySelectorAll('[name=jump]').length < 100) return;
        times['list, ms'] ||= Math.round(performance.now() - start);
        if (document.querySelector('.kicker')) times['habit, ms'] ||= Math.round(performance.now() - start);
      }).observe(document.body, { childList: true, subtree: true });
      return times;
    });
    await page.setInputFiles('input[type=file]', file);
    await page.waitForFunction((times) => times['habit, ms'] > 0, timing);
    rows.push(await timing.jsonValue());
    await page.close();
  }
  rmSync(folder, { recursive: true });
  console.log('A demo of ten minutes on its page. A task under 50 ms counts as 0.');
  console.table(rows);
}

if (import.meta.main) benchDemo();
