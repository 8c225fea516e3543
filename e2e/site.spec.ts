import { existsSync, globSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { INDEX, test } from './support/figure.ts';

test('every internal link and fragment leads somewhere, and no id is used twice', () => {
  const pages = globSync('**/*.html', { cwd: 'dist' }).map((file) => [file, readFileSync(`dist/${file}`, 'utf8')]);
  const idsIn = new Map(
    pages.map(([file, html]) => [`dist/${file}`, [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id)]),
  );
  const problems = pages.flatMap(([file, html]) => {
    const repeated = idsIn.get(`dist/${file}`).filter((id, index, all) => all.indexOf(id) < index);
    const broken = [...html.matchAll(/ (?:href|src)="([/#?][^"]*)"/g)].filter(([, href]) => {
      const { pathname, hash } = new URL(href.replaceAll(/&(amp|#38);/g, '&'), `http://site/${file}`);
      const target = `dist${pathname}${pathname.endsWith('/') ? 'index.html' : ''}`;
      return !existsSync(target) || (hash && !idsIn.get(target)?.includes(hash.slice(1)));
    });
    return [...repeated, ...broken.map(([, href]) => href)].map((problem) => `${file}: ${problem}`);
  });
  expect(problems).toEqual([]);
});

test('search finds a section by one of its words', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('duckroll');
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /Glossary › Ducktap/ })
    .click();
  await expect(page).toHaveURL(/glossary\/#ducktap$/);
});

test('a question typed in full leads to its answer', async ({ page }) => {
  await page.goto('glossary/');
  await page.keyboard.press('/');
  for (const [question, answer] of [
    ['Why does pushing sideways make me faster?', '/strafing/#why-sideways-is-faster'],
    ['why do 125 and 333 fps jump higher', '/jumping/#'],
    ['From which heights does an overbounce happen?', '/falling/#'],
  ]) {
    await page.getByRole('searchbox').fill(question);
    await expect(page.locator('#search a').first()).toHaveAttribute('href', new RegExp(`^${answer}`));
  }
});

test('the down arrow enters the results, and Escape closes the search', async ({ page }) => {
  await page.goto('glossary/');
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('jumbug');
  await expect(page.locator('#search a').first()).toContainText(/jumpbug/i);
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('#search a').first()).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Escape');
  await expect(page.locator('#search')).toBeHidden();
});

test('search finds figures too', async ({ page }) => {
  await page.goto('glossary/');
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('vent');
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /^Figure: .*vent/ })
    .click();
  await expect(page).toHaveURL(/figures\/vent\/$/);
});

test('the gallery shows every figure, and filters by game and topic', async ({ page }) => {
  await page.goto('figures/');
  const cards = page.locator('main a.card:visible');
  await expect(cards).toHaveCount(INDEX.length);
  await expect(cards.first().locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await page.getByLabel('Game').selectOption('vq3');
  await page.getByLabel('Topic').selectOption('ducking');
  await page.reload();
  await expect(cards).toHaveCount(4);
  await cards.first().click();
  await expect(page).toHaveURL(/figures\/duck-ground\/\?game=vq3$/);
});

test('the theme follows the system, then the switch, and a link overrides both', async ({ page }) => {
  const paper = (colour) => expect(page.locator('body')).toHaveCSS('background-color', colour);
  const [light, dark] = ['rgb(250, 248, 244)', 'rgb(20, 23, 28)'];
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('glossary/');
  await paper(dark);
  await page.getByRole('button', { name: /theme/ }).click();
  await page.reload();
  await paper(light);
  await page.goto('figures/ducktap/?hold=3&amp;theme=dark');
  await paper(dark);
});

test('a term explains itself in place', async ({ page }) => {
  await page.goto('ducking/');
  await page.locator('[aria-details=term-hull]').click();
  await expect(page.locator('#term-hull')).toContainText('bounding box');
  await expect(page.locator('#term-hull')).toBeInViewport({ ratio: 1 });
});

test('a definition closes on a second tap, on Escape and when the focus leaves', async ({ page }) => {
  await page.goto('ducking/');
  const [term, definition] = [page.locator('[aria-details=term-hull]'), page.locator('#term-hull')];
  for (const close of [
    () => term.click(),
    () => term.press('Enter'),
    () => page.keyboard.press('Escape'),
    () => definition.getByRole('link').press('Tab'),
  ]) {
    await term.click();
    await definition.click({ position: { x: 6, y: 20 } });
    await expect(definition).toBeVisible();
    await close();
    await expect(definition, String(close)).toBeHidden();
  }
});

test('a missing page says so, unless only punctuation was in the way', async ({ context }) => {
  const page = await context.newPage();
  expect((await page.goto('nowhere/'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');
  await page.goto('ducking/).');
  await expect(page).toHaveURL(/\/ducking\/$/);
});
