import { expect, test } from '@playwright/test';
import { fromMore, liveFigure, openFigure, setControls } from './support/figure.ts';

const block = (page, files) => page.context().route(files, (route) => route.abort());

async function retry(page, within = page) {
  await page.context().unrouteAll();
  await Promise.all([page.waitForEvent('load'), within.getByRole('button', { name: 'Try again' }).click()]);
}

for (const [what, files] of [
  ['its own script', '**/ducking.*.js'],
  ['the page’s script', '**/Figure.astro*.js'],
]) {
  test(`without ${what}, a figure says so, and a retry opens the link’s state`, async ({ page }) => {
    await block(page, files);
    await page.goto('ducking/?ducktap.hold=6#ducktap');
    const figure = page.locator('#ducktap');
    await expect(figure.getByRole('alert')).toContainText('shows its default settings');
    await expect(figure.getByRole('slider')).toHaveCount(0);
    await retry(page, figure);
    await expect((await liveFigure(page, 'ducktap')).locator('[name=hold]')).toHaveValue('6');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

for (const path of ['lab/', 'embed/lab/', 'play/', 'learn/', 'demo/']) {
  test(`${path} says that it did not load, and a retry starts it`, async ({ page }) => {
    await block(page, '**/*.js');
    await page.goto(path);
    await expect(page.getByRole('alert')).toContainText('did not load');
    await retry(page);
    await page.locator('[data-live]').waitFor();
    await expect(page.getByText('did not load')).toBeHidden();
  });
}

test('a retry with no connection keeps the page', async ({ page }) => {
  const figure = await openFigure(page, 'hulls');
  await page.context().setOffline(true);
  await figure.getByRole('button', { name: 'Share' }).click();
  await expect(figure.getByRole('status')).toContainText('Sharing did not load.');
  for (const [item, part] of [
    ['Open in the lab', 'The lab'],
    ['Frame table', 'The frame table'],
    ['3D view', 'The 3D view'],
  ]) {
    await fromMore(figure, item);
    await expect(figure.getByRole('status')).toContainText(`${part} did not load.`);
  }
  await figure.getByRole('button', { name: 'Try again' }).click();
  await expect(figure.getByRole('status')).toContainText('No connection');
  await expect(page).toHaveURL(/view=3d/);
  await page.context().setOffline(false);
  await retry(page);
  await expect(page.locator('canvas')).toBeVisible();
});

test('a course whose game does not arrive keeps the page until there is a connection', async ({ page }) => {
  await page.goto('learn/', { waitUntil: 'networkidle' });
  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'Washoi' }).click();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('alert')).toContainText('No connection');
  await page.context().setOffline(false);
  await retry(page);
  await expect(page.getByRole('button', { name: 'Try it' })).toBeVisible();
});

test('an embed that may open no tab says so', async ({ page, baseURL }) => {
  await page.goto('robots.txt');
  const sandbox = 'allow-scripts allow-same-origin';
  await page.setContent(
    `<iframe width="760" height="640" sandbox="${sandbox}" src="${baseURL}embed/ducktap/"></iframe>`,
  );
  const figure = page.frameLocator('iframe').locator('figure[data-live]');
  await fromMore(figure, 'Play this yourself');
  await expect(figure.getByRole('status')).toContainText('would not open a new tab');
});

test('a sweep that cannot run says that its picture is out of date until a retry', async ({ page }) => {
  await block(page, '**/sweep-worker*.js');
  const figure = await openFigure(page, 'stair-solver', '?steps=3');
  await setControls(figure, { frame: 2 });
  await expect(figure.getByRole('status')).toContainText('out of date');
  await retry(page);
  await expect((await liveFigure(page, 'stair-solver')).getByRole('status')).toBeEmpty();
});

test('a sandboxed embed names the cause, and links to its state', async ({ page, baseURL }) => {
  await page.goto('robots.txt');
  await page.setContent(`<iframe sandbox="allow-scripts" src="${baseURL}embed/ducktap/?hold=6"></iframe>`);
  const notice = page.frameLocator('iframe').getByRole('alert');
  await expect(notice.getByText('allow-same-origin')).toBeVisible();
  await expect(notice.getByRole('link')).toHaveAttribute('href', /figures\/ducktap\/\?hold=6$/);
});

test('search says when any part of it is lost, and works again afterwards', async ({ page }) => {
  await page.goto('glossary/');
  await page.keyboard.press('/');
  for (const files of ['**/worker-*.js', '**/search.json']) {
    await block(page, files);
    await page.getByRole('searchbox').fill('duckroll');
    await page.keyboard.press('Enter');
    await expect(page.locator('#search').getByRole('status')).toContainText('did not load');
    await page.locator('#search [role=status]').evaluate((status) => status.replaceChildren());
    await page.context().unrouteAll();
  }
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('#search a').first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeHidden();
});
