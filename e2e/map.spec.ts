import { expect } from '@playwright/test';
import { writeMap } from '../src/maps/testing/write-map.ts';
import { YARD } from '../src/maps/testing/yard.ts';
import { test } from './support/figure.ts';

// WebGL may be drawn in software, so it has few pixels.
test.use({ viewport: { width: 480, height: 560 }, deviceScaleFactor: 0.25 });
test.slow();

test('a map opens in the playground, outlasts a reload and a bad file, and is never sent anywhere', async ({
  page,
}) => {
  const part = (name) => page.locator(`[data-part=${name}]`);
  const open = (name, bytes) => part('map-file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
  const methods = new Set();
  page.on('request', (request) => methods.add(request.method()));

  await page.addInitScript(() => localStorage.setItem('my-game', '{"version":1,"game":"cs16"}'));
  await page.goto('play/?map=1');
  await expect(part('notice')).toContainText('this browser does not hold that one');
  await open('yard.bsp', writeMap(YARD));
  await expect(part('place')).toContainText('yard');
  await expect(part('game')).toHaveValue('cs16');
  await part('game').selectOption('half-life');
  await page.reload();
  await expect(part('station')).toHaveValue('map');
  await expect(part('game')).toHaveValue('half-life');
  await part('game').selectOption('cs16');
  await expect(page).toHaveURL(/\?map=-?\d+$/);
  await open('other.bsp', 'VBSP');
  await expect(part('notice')).toContainText('a Source map');
  await expect(part('place')).toContainText('yard');
  expect([...methods]).toEqual(['GET']);
});
