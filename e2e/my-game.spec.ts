import { expect, type Page } from '@playwright/test';
import { liveFigure, setControls, test } from './support/figure.ts';

async function choose(page: Page, group: string, label: string) {
  await page.getByRole('button', { name: /^I play/ }).click();
  await page.getByRole('group', { name: group }).getByLabel(label, { exact: true }).check();
  await page.getByRole('button', { name: 'Done' }).click();
}

test('a figure follows the choice, says so, and gives way to the text and to links', async ({ page }) => {
  await page.goto('ducking/');
  await choose(page, 'Counter-Strike', 'CS 1.6');
  const note = (await liveFigure(page, 'ducktap')).locator('.game-note');
  await expect(note).toContainText('Shown in CS 1.6 at 100 fps. The text uses Half-Life.');
  const marked = page.locator('[data-numbers-for="Half-Life"] data[data-quotes=ducktap][title]');
  await expect(marked).not.toHaveCount(0);
  expect(new URL(page.url()).search).toBe('');

  await note.getByRole('button', { name: 'Show its example' }).click();
  await expect(page).toHaveURL(/\?ducktap\.game=half-life#/);
  await expect(marked).toHaveCount(0);
  await page.reload();
  await expect(note).toContainText('Shown in Half-Life.');
  await note.getByRole('button', { name: 'Show my game' }).click();
  await expect(page).toHaveURL(/ducking\/#ducktap$/);

  await setControls(await liveFigure(page, 'ducktap'), { hold: 6 });
  await expect(page).toHaveURL(/ducktap\.hold=6&ducktap\.game=cs16/);

  await page.goto('embed/ducktap/');
  await expect((await liveFigure(page, 'ducktap')).locator('.game-note')).toBeEmpty();
});

test('a game picked in a figure becomes the choice in every tab', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('counter-strike/');
  await page.goto('figures/ducktap/');
  const figure = await liveFigure(page, 'ducktap');
  await setControls(figure, { game: 'cs16' });
  await figure.getByRole('button', { name: 'Make CS 1.6 my game' }).click();
  await expect(other.getByRole('button', { name: /^I play/ })).toContainText('CS 1.6');
  await expect(other.locator('[data-recipe]')).toContainText('For CS 1.6, at 100 fps');
});

test('a pasted config changes the recipe, and the dialog is not fetched until it is opened', async ({ page }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('counter-strike/', { waitUntil: 'networkidle' });
  expect(scripts.filter((url) => /\/open\./.test(url))).toEqual([]);

  await page.getByRole('button', { name: 'Not your game?' }).click();
  await page.getByText('Paste your config').click();
  await page.getByLabel('Config or cvars').fill('sv_legacy_jump 0\r\nsensitivity "1.25" // mine\r\nvolume 1');
  await expect(page.getByRole('dialog')).toContainText('Used 2 of 3 lines.');
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-recipe]')).toContainText(/closest to CS2.*Sensitivity 1\.25 at 800 DPI/s);
  expect(scripts.filter((url) => /\/open\./.test(url))).toHaveLength(1);
  await expect((await liveFigure(page, 'landing-penalty')).locator('.game-note')).toContainText('Not CS2');
});

test('more typing in a config keeps a rate that was chosen since', async ({ page }) => {
  await page.goto('glossary/');
  await choose(page, 'Counter-Strike', 'CS 1.6');
  await page.getByRole('button', { name: /^I play/ }).click();
  await page.getByText('Paste your config').click();
  await page.getByLabel('Config or cvars').fill('sv_gravity 600');
  await page.getByRole('dialog').getByLabel('Frame rate').selectOption('250 fps');
  await page.getByLabel('Config or cvars').fill('sv_gravity 600; sv_friction 5');
  await expect(page.getByText('Changed from')).toContainText('sv_gravity 600; sv_friction 5');
  await expect(page.getByRole('dialog').getByLabel('Frame rate')).toHaveValue('4');
});

test("the games' tables shade the reader's column, at once and after a reload", async ({ page }) => {
  await page.goto('games/');
  const shaded = page.getByRole('table').first().locator('thead [data-mine]');
  await expect(shaded).toHaveCount(0);
  await choose(page, 'Counter-Strike', 'CS2');
  await expect(shaded).toHaveText('CS:GO');
  await page.reload();
  await expect(shaded).toHaveText('CS:GO');
});
