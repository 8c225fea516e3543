import { expect } from '@playwright/test';
import sharp from 'sharp';
import { fromMore, openFigure, test } from './support/figure.ts';
import { openShare, save } from './support/share.ts';

const withoutWebgl = (page) =>
  page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });

test('first person loads on request, is painted by three.js, and outlives a lost context', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const figure = await openFigure(page, 'ducktap', '?frame=30');
  expect(fetched.filter((url) => /eyes\.|webgl-world|three/.test(url))).toEqual([]);

  await figure.getByRole('button', { name: 'First person' }).click();
  await expect(page).toHaveURL(/view=eyes/);
  await expect(figure.locator('[data-eyes=webgl]')).toBeVisible();
  const canvas = figure.locator('canvas');
  const sky = { left: 20, top: 10, width: 1, height: 1 };
  const [red, , blue] = await sharp(await canvas.screenshot())
    .extract(sky)
    .raw()
    .toBuffer();
  expect(blue).toBeGreaterThan(red + 40);

  await canvas.evaluate((element) => element.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await expect(figure.locator('[data-eyes=svg] [data-world]')).toBeVisible();
  await expect(canvas).toHaveCount(0);
  await figure.getByRole('button', { name: 'Diagram' }).click();
  await expect(page).not.toHaveURL(/view=/);
});

test('without WebGL it shows the reader’s mouse, while its exports and embed use the usual one', async ({ page }) => {
  await withoutWebgl(page);
  await page.addInitScript(() => localStorage.setItem('mouse', '{"version":1,"sensitivity":1.5,"dpi":400}'));
  const figure = await openFigure(page, 'hop-chain', '?view=eyes&frame=180');
  await expect(figure.locator('[data-eyes=svg]')).toContainText('sens 1.5 at 400 dpi');
  await openShare(page, figure);
  const svg = String((await save(page, 'Download SVG')).bytes);
  expect(svg).toContain('sens 3 at 800 dpi');
  expect(svg).toContain('view=eyes');
  await page.goto('/embed/hop-chain/?view=eyes');
  await expect(page.locator('[data-eyes]')).toContainText('sens 3 at 800 dpi');
});

test('a figure with nothing to see opens its diagram, and says so', async ({ page }) => {
  const figure = await openFigure(page, 'wish-shadow', '?view=eyes');
  await expect(figure.locator('.notices')).toContainText('nothing to see in first person');
  await expect(figure.getByRole('button', { name: 'First person' })).toHaveCount(0);
});

test('first person and the link’s theme go with a figure into the lab', async ({ page }) => {
  await fromMore(await openFigure(page, 'ducktap', '?view=eyes&theme=dark'), 'Open in the lab');
  await expect(page.locator('#lab [data-eyes]')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
