import { statSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';

async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return Math.round(performance.now() - start);
}

async function saved(page: Page, button: string): Promise<string> {
  let bytes = 0;
  const ms = await timed(async () => {
    const [download] = await Promise.all([
      page.waitForEvent('download', { timeout: 0 }),
      page.getByText(button).last().click(),
    ]);
    bytes = statSync(await download.path()).size;
  });
  return `${ms} ms, ${Math.round(bytes / 1000)} kB`;
}

/** A still scene, one that pans, a long run and a 3D one, unless others are named. */
const SAMPLES = ['ducktap', 'strafe-intro', 'hop-chain', 'surf'];

/** Times each export from the click to the result, as a guide writer waits for it. */
export async function benchExports(browser: Browser, address: string, only: string[]): Promise<void> {
  const rows = [];
  for (const figure of only.length > 0 ? only : SAMPLES) {
    const page = await browser.newPage();
    await page.goto(`${address}figures/${figure}/`);
    await page.locator('[data-live]').waitFor();
    const preview = await timed(async () => {
      await page.getByRole('button', { name: 'Share' }).click();
      await page.locator('.preview img').waitFor();
    });
    rows.push({
      figure,
      'dialog ms': preview,
      PNG: await saved(page, 'Download PNG'),
      GIF: await saved(page, 'Download GIF'),
    });
    await page.close();
  }
  console.log('\nExports (goal: a GIF under 2,000 kB)');
  console.table(rows);
}

/** The first search also loads the index. Each includes the 100 ms that search waits for more typing. */
export async function benchSearch(browser: Browser, address: string): Promise<void> {
  const page = await browser.newPage();
  await page.goto(`${address}glossary/`);
  await page.getByRole('button', { name: 'Search' }).click();
  const rows = [];
  for (const query of ['jumpbug', 'speed', 'why is 125 fps higher']) {
    await page.locator('#search ol').evaluate((list) => list.replaceChildren());
    const ms = await timed(async () => {
      await page.getByRole('searchbox').fill(query);
      await page.waitForFunction(() => document.querySelector('#search li'));
    });
    rows.push({ query, ms });
  }
  await page.close();
  console.log('\nSearch');
  console.table(rows);
}
