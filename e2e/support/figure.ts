import { readFileSync } from 'node:fs';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type { IndexEntry } from '../../src/figures/index-entry.ts';

export const INDEX: IndexEntry[] = JSON.parse(readFileSync('dist/figures/index.json', 'utf8'));
export const ARTICLES = [...new Set(INDEX.map(({ article }) => article))];

/** A test that fails if its page logs an error or asks another host for anything. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const problems: string[] = [];
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(String(error)));
    page.on(
      'request',
      (request) => /^https?:\/\/(?!(localhost|127\.0\.0\.1)[:/])/.test(request.url()) && problems.push(request.url()),
    );
    await use(page);
    expect(problems).toEqual([]);
  },
});

/** The figure, once it is awake and any sweep is over. */
export async function liveFigure(page: Page, id: string) {
  const figure = page.locator(`figure#${id}`);
  await figure.scrollIntoViewIfNeeded();
  await page.locator(`figure#${id}[data-live]:not(:has([aria-busy]))`).waitFor();
  return figure;
}

export async function openFigure(page: Page, id: string, query = '') {
  await page.goto(`figures/${id}/${query}`);
  return liveFigure(page, id);
}

/** Works a figure's native controls from inside the page, which is quick enough to do hundreds of times. */
export function setControls(figure: Locator, settings: Record<string, number | string>) {
  return figure.evaluate(async (host, settings) => {
    for (const [name, value] of Object.entries(settings)) {
      const control = host.querySelector<HTMLInputElement>(
        `[name="${name}"]:not([type=radio]), [name="${name}"][value="${value}"]`,
      );
      if (!control) throw new Error(`No control sets ${name} to ${value}`);
      if (control.type === 'radio') control.checked = true;
      else control.value = String(value);
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
      do await new Promise((resume) => setTimeout(resume));
      while (host.querySelector('[aria-busy]'));
    }
  }, settings);
}

/** The picture on show, with attributes in one order however it came to be drawn. */
export function pictureOf(figure: Locator) {
  return figure.locator('[data-scene]:visible').evaluate((svg) =>
    [svg, ...svg.querySelectorAll('*')]
      .map((element) => {
        const attributes = [...element.attributes].map(({ name, value }) => `${name}=${value}`).sort();
        return `${element.tagName} ${attributes.join(' ')} ${element.tagName === 'text' ? element.textContent : ''}`;
      })
      .join('\n'),
  );
}

/** What is wrong with the picture as the browser laid it out: NaN, and labels that are tiny, cut off or on each other. */
export function flawsOf(figure: Locator) {
  return figure.evaluate((host) => {
    const svg = host.querySelector('[data-scene]') as SVGSVGElement;
    const frame = svg.getBoundingClientRect();
    const scale = frame.width / svg.viewBox.baseVal.width;
    const flaws = [...svg.outerHTML.matchAll(/.{0,40}(NaN|Infinity|undefined)/g)].map(([text]) => text);
    const labels = [...svg.querySelectorAll('text')].map((text) => ({ text, box: text.getBoundingClientRect() }));
    for (const [index, { text, box }] of labels.entries()) {
      const name = `"${text.textContent}"`;
      if (Number.parseFloat(getComputedStyle(text).fontSize) * scale < 11) flaws.push(`${name} is under 11 px`);
      if (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom) {
        flaws.push(`${name} leaves the picture`);
      }
      for (const other of labels.slice(0, index)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        // A line's box is a little taller than its letters, and browsers round it outward.
        if (across > 0.5 && down > 1.5) flaws.push(`${name} overlaps "${other.text.textContent}"`);
      }
    }
    if (document.documentElement.scrollWidth > innerWidth) flaws.push('the page scrolls sideways');
    return flaws;
  });
}

export async function copyLink(page: Page, figure: Locator) {
  await figure.getByRole('button', { name: 'Copy link' }).click();
  await expect(figure.getByRole('button', { name: 'Copied' })).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function resize(page: Page, width: 360 | 1200) {
  await page.setViewportSize({ width, height: 900 });
  await page.locator(`[data-scene=${width === 360 ? 'narrow' : 'wide'}]`).waitFor();
}
