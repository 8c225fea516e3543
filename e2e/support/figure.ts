import { readFileSync } from 'node:fs';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import svgpath from 'svgpath';
import type { IndexEntry } from '../../src/figures/index-entry.ts';
import { probes } from './in-page.ts';

export const INDEX: IndexEntry[] = JSON.parse(readFileSync('dist/figures/index.json', 'utf8'));
export const ARTICLES = [...new Set(INDEX.map(({ article }) => article))];

/** Gathers the errors that a page logs, and whatever it asks of another host. */
export function watchForProblems(page: Page) {
  const problems: string[] = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on(
    'request',
    (request) => /^https?:\/\/(?!(localhost|127\.0\.0\.1)[:/])/.test(request.url()) && problems.push(request.url()),
  );
  return problems;
}

/** A test that fails if its page has such a problem. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const problems = watchForProblems(page);
    await use(page);
    expect(problems).toEqual([]);
  },
});

/** The figure, once it is awake and any sweep is over. */
export async function liveFigure(page: Page, id: string) {
  const figure = page.locator(`figure#${id}`);
  await probe(figure, 'wake');
  return figure;
}

export async function openFigure(page: Page, id: string, query = '') {
  await page.goto(`figures/${id}/${query}`);
  return liveFigure(page, id);
}

export function probe(figure: Locator, name: keyof ReturnType<typeof probes>, argument?: unknown) {
  return figure.evaluate(new Function('host', 'argument', `return (${probes})().${name}(host, argument)`), argument);
}

export function setControls(figure: Locator, settings: Record<string, number | string>) {
  return probe(figure, 'set', settings);
}

/** The build writes paths in relative steps and the browser does not, so both are brought to one spelling. */
export async function pictureOf(figure: Locator) {
  const picture = await probe(figure, 'picture');
  return String(picture).replace(/(?<= d=).+?(?= [\w-]+=|$)/gm, (path) => svgpath(path).rel().round(4).toString());
}

/** Picks an item from a figure's More menu. */
export async function fromMore(figure: Locator, item: string) {
  await figure.getByRole('button', { name: /^More/ }).click();
  await figure.locator('.menu').getByRole('button', { name: item }).click();
}

export async function copyLink(page: Page, figure: Locator) {
  await fromMore(figure, 'Copy link');
  await expect(figure.getByRole('button', { name: 'Copied' })).toBeVisible();
  await page.keyboard.press('Escape');
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function resize(page: Page, width: 360 | 1200) {
  await page.setViewportSize({ width, height: 900 });
  await page.locator(`[data-scene=${width === 360 ? 'narrow' : 'wide'}]`).waitFor();
}
