import { globSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { ARTICLES, INDEX, liveFigure, openFigure, pictureOf, test } from './support/figure.ts';
import { openShare } from './support/share.ts';

/** Articles hold every figure, so one figure's page and one embed stand for the rest. */
const PAGES = [
  './',
  '404.html',
  'figures/hulls/',
  'embed/tunnel/',
  ...globSync('*/index.html', { cwd: 'dist' }).map((file) => file.replace('index.html', '')),
];

async function findings(page) {
  const found = [];
  for (const theme of ['light', 'dark']) {
    await page.evaluate((theme) => document.documentElement.setAttribute('data-theme', theme), theme);
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    // Only colours differ between the themes.
    const { violations } = await (theme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    found.push(
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme} ${id}: ${html.slice(0, 160)}`)),
    );
  }
  return found;
}

for (const path of PAGES) {
  test(`${path} has nothing for axe to find, and fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    await page.goto(path);
    await page.locator('details').evaluateAll((all) => all.map((each) => each.toggleAttribute('open', true)));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await findings(page)).toEqual([]);
  });
}

test('the settings, frame table, share dialog and search have nothing for axe to find', async ({ page }) => {
  const figure = await openFigure(page, 'ducktap');
  for (const name of ['Settings', 'Frame table']) await figure.getByRole('button', { name }).click();
  expect(await findings(page)).toEqual([]);
  await (await openShare(page, figure)).getByRole('img').waitFor();
  expect(await findings(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('duck');
  await page.getByRole('dialog').getByRole('link').first().waitFor();
  expect(await findings(page)).toEqual([]);
});

for (const article of ARTICLES) {
  test(`every figure in ${article} answers the keyboard, by its main slider and by each handle`, async ({ page }) => {
    await page.goto(`${article}/`);
    for (const { id, params } of INDEX.filter((entry) => entry.article === article)) {
      const figure = await liveFigure(page, id);
      const values = () => figure.locator('form').evaluate((form) => String(new URLSearchParams(new FormData(form))));
      for (const handle of await figure.locator('.handle[role=slider]').all()) {
        const before = await values();
        await handle.press('ArrowUp');
        // It may have been at its top already.
        if ((await values()) === before) await handle.press('ArrowDown');
        expect.soft(await values(), `${id}: ${await handle.getAttribute('aria-label')}`).not.toBe(before);
        await figure.getByRole('button', { name: 'Reset' }).press('Enter');
      }
      const slider = figure.locator(`[name="${Object.keys(params)[0]}"]`);
      await slider.press('Home');
      const atLeast = await pictureOf(await liveFigure(page, id));
      await slider.press('End');
      expect.soft((await pictureOf(await liveFigure(page, id))) !== atLeast, id).toBe(true);
    }
  });
}

test('a printed article is light, shows what was folded away, and leaves out the buttons', async ({ page }) => {
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await page.goto('ducking/');
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(29, 34, 41)');
  await expect(page.locator('.listing').first()).toBeVisible();
  await expect(page.locator('[data-scene]:visible')).toHaveCount(8);
  await expect(page.locator('figure button:visible, nav:visible')).toHaveCount(0);
});
