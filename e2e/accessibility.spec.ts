import { globSync } from 'node:fs';
import { expect } from '@playwright/test';
import { axeFindings } from './support/axe.ts';
import { ARTICLES, fromMore, INDEX, liveFigure, openFigure, test } from './support/figure.ts';
import { openShare } from './support/share.ts';

/** Each figure's own page and embed are checked with the figure. */
const OTHER_PAGES = globSync('**/*.html', { cwd: 'dist' })
  .map((file) => file.replace('index.html', ''))
  .filter((path) => !ARTICLES.includes(path.slice(0, -1)) && !INDEX.some(({ id }) => path.endsWith(`/${id}/`)));

async function expectSoundOnAPhone(page) {
  await page.locator('details').evaluateAll((all) => all.map((each) => each.toggleAttribute('open', true)));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  // What spills to the left adds nothing to the scroll width, and cannot be scrolled to.
  const spilt = (all) => all.filter((each) => each.getBoundingClientRect().left < 0).map((each) => each.textContent);
  expect(await page.locator('main :is(a, button, select, input)').evaluateAll(spilt)).toEqual([]);
  expect(await axeFindings(page)).toEqual([]);
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 } });

  for (const path of OTHER_PAGES) {
    const tag = path === '' ? [] : '@sweep';
    test(`/${path} fits, and has nothing for axe to find`, { tag }, async ({ page }) => {
      await page.goto(`./${path}`);
      await expectSoundOnAPhone(page);
    });
  }

  for (const article of ARTICLES) {
    const tag = article === 'ducking' ? [] : '@sweep';
    test(`/${article}/ wakes without moving, fits, and has nothing for axe to find`, { tag }, async ({ page }) => {
      await page.goto(`${article}/`);
      await page.evaluate(() => document.fonts.ready);
      const heights = () =>
        page.locator('figure[data-figure]').evaluateAll((all) => all.map((each) => each.offsetHeight));
      const asleep = await heights();
      for (const { id } of INDEX.filter((entry) => entry.article === article)) await liveFigure(page, id);
      expect(await heights()).toEqual(asleep);
      await expectSoundOnAPhone(page);
    });
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every article arrives whole, with its figures drawn and its maths set', async ({ page }) => {
    for (const article of ARTICLES) {
      await page.goto(`${article}/`);
      const figures = INDEX.filter((entry) => entry.article === article);
      await expect(page.locator('figure[data-figure] [data-scene]:visible')).toHaveCount(figures.length);
      await expect(page.locator('figure noscript p').first()).toBeVisible();
      await expect(page.locator('.katex-error')).toHaveCount(0);
    }
  });
});

test('the frame table, More menu, share dialog and search have nothing for axe to find', async ({ page }) => {
  const figure = await openFigure(page, 'ducktap');
  await fromMore(figure, 'Step and slow down');
  await fromMore(figure, 'Frame table');
  await figure.getByRole('table').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await figure.getByRole('button', { name: 'More' }).click();
  expect(await axeFindings(page)).toEqual([]);
  await (await openShare(page, figure)).getByRole('img').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('duck');
  await page.getByRole('dialog').getByRole('link').first().waitFor();
  expect(await axeFindings(page)).toEqual([]);
});

test('a printed article is light, shows what was folded away, and leaves out the buttons', async ({ page }) => {
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await page.goto('ducking/');
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(29, 34, 41)');
  await expect(page.locator('.listing').first()).toBeVisible();
  await expect(page.locator('[data-scene]:visible')).toHaveCount(9);
  await expect(page.locator('figure button:visible, nav:visible')).toHaveCount(0);
});
