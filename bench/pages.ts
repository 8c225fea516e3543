import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';

function gzippedKilobytes(files: Iterable<string>): number {
  return Math.round([...files].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 100) / 10;
}

/** Runs in the page: the sum of every layout shift since it began to load. */
function layoutShift(): number {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.toJSON().value, 0);
}

/** Loads each article cold, wakes all its figures, and weighs what was fetched. */
export async function benchPages(browser: Browser, address: string): Promise<void> {
  const rows = [];
  for (const article of globSync('content/articles/*.mdx').map((file) => basename(file, '.mdx'))) {
    const scripts = new Set<string>();
    const shifts: number[] = [];
    for (const width of [1200, 360]) {
      const page = await browser.newPage({ viewport: { width, height: 900 } });
      page.on(
        'request',
        (request) => request.url().endsWith('.js') && scripts.add(request.url().replace(address, 'dist/')),
      );
      await page.goto(`${address}${article}/`);
      for (const figure of await page.locator('figure[data-figure]').all()) {
        await figure.scrollIntoViewIfNeeded();
        await figure.and(page.locator('[data-live]')).waitFor();
      }
      shifts.push(await page.evaluate(layoutShift));
      await page.close();
    }
    rows.push({
      article,
      'script kB': gzippedKilobytes(scripts),
      'HTML kB': gzippedKilobytes([`dist/${article}/index.html`]),
      'layout shift': Number(Math.max(...shifts).toFixed(4)),
    });
  }
  console.log('\nArticles, gzipped (goal: 80 kB of script, 100 kB of HTML, layout shift under 0.01)');
  console.table(rows);
}
