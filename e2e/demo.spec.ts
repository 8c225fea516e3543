import { expect } from '@playwright/test';
import { CLEAN, jumper } from '../src/demos/testing/demos.ts';
import { PRIVATE, writeDem } from '../src/demos/testing/write-dem.ts';
import { readMap } from '../src/maps/index.ts';
import { writeMap } from '../src/maps/testing/write-map.ts';
import { cs16 } from '../src/movement/index.ts';
import { box } from '../src/movement/testing/runs.ts';
import { tokenToRun } from '../src/runs/token.ts';
import { resting } from '../src/techniques/course.ts';
import { axeFindings } from './support/axe.ts';
import { test } from './support/figure.ts';

const world = [box([-512, -256, -40], [0, 256, 0]), box([200, -256, -40], [900, 256, 0])];
const map = Buffer.from(writeMap({ world }));
const { demo } = jumper(0, { world, start: resting(cs16, { x: -140 }) })
  .runUp(0)
  .jump(CLEAN);
const dem = writeDem({ ...demo, maps: [{ name: 'kz_test', checksum: readMap(map).checksum }] });

const choose = (page, name, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

test('the example says what to change, and explains it with the jump’s own numbers', async ({ page }) => {
  await page.goto('demo/');
  await expect(page.locator('.habit')).toContainText('Holding A and D together');
  await expect(page.locator('.costs li').first()).toContainText('A and D were both down');
  await expect(page.getByRole('link', { name: 'Why' }).first()).toHaveAttribute(
    'href',
    /longjump-sync\/\?strafes=6&sync=\d+/,
  );
  expect(await axeFindings(page)).toEqual([]);
  await page.getByRole('radio').first().press('ArrowDown');
  await expect(page.locator('.statistics tbody tr')).toHaveCount(4);
  await page.getByRole('button', { name: 'Through your eyes' }).click();
  await expect(page.locator('[data-eyes]')).toBeVisible();
});

test('a demo and its map stay in the browser, outlast a bad file, and give a run for the lab', async ({ page }) => {
  await page.goto('demo/');
  await page.locator('.run-links').waitFor();
  const requests = [];
  page.on('request', (request) => request.resourceType() !== 'font' && requests.push(request.url()));

  await choose(page, `${PRIVATE}.dem`, dem);
  await expect(page.locator('.about')).toContainText('CS 1.6 on kz_test: 1 jump');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([Uint8Array.from(bytes)], 'kz_test.bsp'));
      return dropped;
    },
    [...map],
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect(page.locator('.costs h2')).toContainText('on the 200 block');
  await choose(page, 'match.dem', Buffer.from('PBDEMS2\0'));
  await expect(page.locator('.file-drop').getByRole('alert')).toContainText('Counter-Strike 2 demo');
  await expect(page.locator('.costs h2')).toContainText('on the 200 block');

  const link = await page.getByRole('link', { name: 'Open in the lab' }).getAttribute('href');
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]));
  expect(JSON.stringify(await tokenToRun(link.split('#')[1])) + kept + (await page.content())).not.toContain(PRIVATE);
  expect(requests).toEqual([]);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Practise it on the map' }).click();
  await expect((await opened).locator('body')).toContainText('your demo’s map');
  await (await opened).close();
  await page.reload();
  await expect(page.locator('.costs h2')).toContainText('on the 200 block');
  await page.goto(link);
  await page.locator('#lab[data-live]').waitFor();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Highjump');
});

test('a demo outlasts Back and a reload, on its chosen jump, until it is closed', async ({ page, context }) => {
  const twoJumps = jumper()
    .runUp(30)
    .jump(CLEAN)
    .wait(60)
    .runUp(30)
    .jump({ ...CLEAN, strafes: 4 }).demo;
  const kept = () => page.evaluate(() => Object.keys(sessionStorage).sort());
  await page.goto('demo/');
  await choose(page, `${PRIVATE}.dem`, writeDem(twoJumps));
  await expect(page.locator('.about')).toContainText('on kz_test: 2 jumps');
  await page.locator('.jump-list label').last().click();
  await expect(page.locator('.statistics tbody tr')).toHaveCount(4);
  await expect.poll(kept).toEqual(['wishdir-demo', 'wishdir-jump']);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(new RegExp(`${PRIVATE}|kz_test`));
  const costs = await page.locator('.costs ol').innerText();

  await page.goto(await page.getByRole('link', { name: 'Why' }).first().getAttribute('href'));
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(page.locator('.about')).toContainText('2 jumps');
    await expect(page.locator('.costs ol')).toHaveText(costs, { useInnerText: true });
  }
  const otherTab = await context.newPage();
  await otherTab.goto('demo/');
  await expect(otherTab.locator('.about')).toContainText('An example');

  await page.getByRole('button', { name: 'Close this demo' }).click();
  await expect(page.locator('.about')).toContainText('An example');
  await expect.poll(kept).toEqual([]);
});

test('a tab that cannot keep the demo says so', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto('demo/');
  await choose(page, 'jump.dem', dem);
  await expect(page.locator('.file-drop')).toContainText('cannot keep it over a reload');
  await expect(page.locator('.about')).toContainText('on kz_test');
});
