import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';

/** As the site stores a choice. This game is no figure's default outside its own article, so it adds the most. */
const CHOICE = JSON.stringify({ version: 1, game: 'csgo', name: 'CS:GO', msec: 15.625, settings: {} });

interface Visit {
  /** Gzipped kilobytes of script. */
  first: number;
  all: number;
  /** What sweeps fetched to work in the background. */
  workers: number;
  shift: number;
}

function gzippedKilobytes(files: Iterable<string>): number {
  return Math.round([...files].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 100) / 10;
}

/** Runs in the page: the sum of every layout shift since it began to load. */
function layoutShift(): number {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.toJSON().value, 0);
}

/** Runs in the page or a worker: the scripts that it has fetched. */
function scriptsFetched(): string[] {
  const names = performance.getEntriesByType('resource').map(({ name }) => name);
  return [location.href, ...names].filter((name) => name.endsWith('.js'));
}

/** Runs before the page's scripts. It hides all figures but the first, so that none wakes along with that one. */
function holdBackFigures(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('figure[data-figure] ~ figure, figure[data-figure] ~ * figure { display: none !important }');
  document.adoptedStyleSheets = [sheet];
}

async function wakeInTurn(page: Page, count?: number): Promise<void> {
  for (const figure of (await page.locator('figure[data-figure]').all()).slice(0, count)) {
    await figure.evaluate((host) => {
      host.closest('details')?.toggleAttribute('open', true);
      host.scrollIntoView();
    });
    await figure.and(page.locator('[data-live]')).waitFor();
    await figure.locator('[aria-busy]').waitFor({ state: 'detached' });
  }
}

/** A page's own list has its workers' scripts too, so those are set apart. */
async function scriptsOf(page: Page): Promise<{ own: string[]; workers: string[] }> {
  const fetched = await page.evaluate(scriptsFetched);
  const workers = (await Promise.all(page.workers().map((worker) => worker.evaluate(scriptsFetched)))).flat();
  return { own: fetched.filter((url) => !workers.includes(url)), workers };
}

async function visit(browser: Browser, address: string, article: string, width: number, choice = ''): Promise<Visit> {
  const weigh = (urls: string[]): number => gzippedKilobytes(new Set(urls.map((url) => url.replace(address, 'dist/'))));
  const context = await browser.newContext({ viewport: { width, height: 900 } });
  await context.addInitScript((stored) => localStorage.setItem('my-game', stored), choice);

  const alone = await context.newPage();
  await alone.addInitScript(holdBackFigures);
  await alone.goto(`${address}${article}/`);
  await wakeInTurn(alone, 1);
  await alone.locator('[data-recipe]:not([data-settled])').waitFor({ state: 'detached' });
  const first = weigh((await scriptsOf(alone)).own);
  await alone.close();

  const page = await context.newPage();
  await page.goto(`${address}${article}/`);
  await wakeInTurn(page);
  const { own, workers } = await scriptsOf(page);
  const shift = await page.evaluate(layoutShift);
  await context.close();
  return { first, all: weigh(own), workers: weigh(workers), shift };
}

/** Loads each article cold, at both widths with no game chosen and then narrow with one, and weighs what was fetched. */
export async function benchPages(browser: Browser, address: string, only: string[]): Promise<void> {
  const articles = globSync('content/articles/*.mdx').map((file) => basename(file, '.mdx'));
  const rows = [];
  for (const article of only.length > 0 ? only : articles) {
    const plain = await visit(browser, address, article, 1200);
    const narrow = await visit(browser, address, article, 360);
    const chosen = await visit(browser, address, article, 360, CHOICE);
    rows.push({
      article,
      'first figure': plain.first,
      'all figures': plain.all,
      'first, CS:GO': chosen.first,
      'all, CS:GO': chosen.all,
      'its sweeps': chosen.workers,
      HTML: gzippedKilobytes([`dist/${article}/index.html`]),
      shift: Number(Math.max(plain.shift, narrow.shift).toFixed(4)),
      'shift, CS:GO': Number(chosen.shift.toFixed(4)),
    });
  }
  console.log('\nArticles, in gzipped kB (goals: 45 for the first figure, 80 for all, 100 of HTML; shift under 0.01)');
  console.table(rows);
}
