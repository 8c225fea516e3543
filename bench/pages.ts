import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';

/** These are choices as the site stores them. CS:GO is the likeliest, and Washoi has the most mechanics. */
const CSGO = JSON.stringify({ version: 1, game: 'csgo' });
const WASHOI = JSON.stringify({ version: 1, game: 'washoi' });

interface Visit {
  /** Gzipped kilobytes of script. */
  first: number;
  all: number;
  shift: number;
}

function gzippedKilobytes(files: string[]): number {
  return Math.round(files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 100) / 10;
}

/** Runs in the page: the sum of every layout shift since it began to load. */
function layoutShift(): number {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.toJSON().value, 0);
}

/** Runs in the page or a worker: the scripts that it has imported, and whether each came over the network. */
function scriptsImported(): { url: string; downloaded: boolean }[] {
  const entries = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const scripts = entries.filter(({ name }) => name.endsWith('.js'));
  return scripts.map(({ name, transferSize }) => ({ url: name, downloaded: transferSize > 0 }));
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

/** What a page and its workers have fetched. A file counts again if a worker did not find it in the cache. */
async function scriptsOf(page: Page): Promise<string[]> {
  const own = await page.evaluate(scriptsImported);
  const workers = (await Promise.all(page.workers().map((worker) => worker.evaluate(scriptsImported)))).flat();
  const files = new Set([...own.map(({ url }) => url), ...page.workers().map((worker) => worker.url())]);
  const again = workers.filter(({ url, downloaded }) => downloaded && files.has(url));
  for (const { url } of workers) files.add(url);
  return [...files, ...again.map(({ url }) => url)];
}

async function visit(browser: Browser, address: string, article: string, width: number, choice = ''): Promise<Visit> {
  const weigh = (urls: string[]): number => gzippedKilobytes(urls.map((url) => url.replace(address, 'dist/')));
  const context = await browser.newContext({ viewport: { width, height: 900 } });
  await context.addInitScript((stored) => localStorage.setItem('my-game', stored), choice);

  const alone = await context.newPage();
  await alone.addInitScript(holdBackFigures);
  await alone.goto(`${address}${article}/`);
  await wakeInTurn(alone, 1);
  await alone.locator('[data-recipe]:not([data-settled])').waitFor({ state: 'detached' });
  const first = weigh(await scriptsOf(alone));
  await alone.close();

  const page = await context.newPage();
  await page.goto(`${address}${article}/`);
  await wakeInTurn(page);
  const all = weigh(await scriptsOf(page));
  const shift = await page.evaluate(layoutShift);
  await context.close();
  return { first, all, shift };
}

/** Loads each article cold, at both widths with no game chosen and then narrow with each of two, and weighs what was fetched. */
export async function benchPages(browser: Browser, address: string, only: string[]): Promise<void> {
  const articles = globSync('content/articles/*.mdx').map((file) => basename(file, '.mdx'));
  const rows = [];
  for (const article of only.length > 0 ? only : articles) {
    const plain = await visit(browser, address, article, 1200);
    const narrow = await visit(browser, address, article, 360);
    const chosen = await visit(browser, address, article, 360, CSGO);
    const heaviest = await visit(browser, address, article, 360, WASHOI);
    rows.push({
      article,
      'first figure': plain.first,
      'all figures': plain.all,
      'first, CS:GO': chosen.first,
      'all, CS:GO': chosen.all,
      'all, Washoi': heaviest.all,
      HTML: gzippedKilobytes([`dist/${article}/index.html`]),
      shift: Number(Math.max(plain.shift, narrow.shift).toFixed(4)),
      'shift, CS:GO': Number(chosen.shift.toFixed(4)),
    });
  }
  console.log('\nArticles, in gzipped kB (goals: 45 for the first figure, 80 for all, 100 of HTML; shift under 0.01)');
  console.table(rows);
}
