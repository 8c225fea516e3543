import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, rmSync } from 'node:fs';
import { expect } from '@playwright/test';
import { serveSite } from '../src/cli/site-server.ts';
import { copyLink, liveFigure, pictureOf, setControls, test } from './support/figure.ts';
import { openShare, save } from './support/share.ts';

const FOLDER = 'test-results/sub-path-site';

// It builds the site again, which is too slow for every run.
test('the site works under a sub-path of another address', { tag: '@sweep' }, async ({ page }) => {
  test.setTimeout(300_000);
  const env = { ...process.env, WISHDIR_SITE: 'https://guides.example', WISHDIR_BASE: 'movement' };
  execFileSync(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build', '--silent', '--outDir', FOLDER], {
    env,
  });
  const { address, server } = await serveSite(FOLDER, 0, { base: '/movement/' });

  const outside = globSync(`${FOLDER}/**/*.html`).flatMap(
    (file) => readFileSync(file, 'utf8').match(/="(https:\/\/guides\.example)?\/(?!movement\/)[^"]*\w[^"]*"/g) ?? [],
  );
  expect(outside).toEqual([]);
  const sitemap = readFileSync(`${FOLDER}/sitemap.xml`, 'utf8');
  for (const file of globSync('**/index.html', { cwd: FOLDER, exclude: ['embed/**'] })) {
    const page = `https://guides.example/movement/${file.replace('index.html', '')}`;
    expect(sitemap).toContain(`<loc>${page}</loc>`);
    expect(readFileSync(`${FOLDER}/${file}`, 'utf8')).toContain(`"og:url" content="${page}"`);
  }
  expect(readFileSync(`${FOLDER}/figures/vent.svg`, 'utf8')).toContain('https://guides.example/movement/figures/vent/');

  await page.goto(address.slice(0, -1));
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('low ceilings');
  await page.getByRole('link', { name: /Ducking › Low ceilings/ }).click();
  const figure = await liveFigure(page, 'tunnel');
  // This one needs the worker.
  await setControls(figure, { action: 'crawl' });
  await expect(figure.locator('[data-scene]')).toContainText('any roof from 37 u');
  const seen = await pictureOf(figure);
  await page.goto(await copyLink(page, figure));
  expect(page.url()).toContain('/movement/figures/tunnel/');
  expect(await pictureOf(await liveFigure(page, 'tunnel'))).toBe(seen);
  await openShare(page, page.locator('figure'));
  expect((await save(page, 'Download SVG')).bytes.toString()).toContain('/movement/figures/tunnel/?action=crawl');

  server.close();
  rmSync(FOLDER, { recursive: true });
});
