import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { TEMPLATES } from '../src/lab/templates.ts';
import { simulate, vq3 } from '../src/movement/index.ts';
import { runToToken } from '../src/runs/token.ts';
import { axeFindings } from './support/axe.ts';
import { fromMore, liveFigure, test } from './support/figure.ts';
import { save, startBlog } from './support/share.ts';
import { fingerOn } from './support/touch.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const tab = (page, name) => radio(page, name).check();
const message = (page) => page.locator('#lab .message');
const picture = (page) => page.locator('main [data-scene]');

async function openLab(page, address = 'lab/') {
  await page.goto(address);
  await page.locator('#lab[data-live]').waitFor();
}

async function type(page, name, text) {
  await field(page, name).fill(String(text));
  await page.keyboard.press('Enter');
}

async function openTemplate(page, name) {
  await button(page, 'Open…').click();
  await button(page, name).click();
}

/** By its path, as Playwright is slow to pass 20 MB to the page. */
function openFile(page, text) {
  const path = test.info().outputPath(`run-${text.length}.json`);
  writeFileSync(path, text);
  return page.locator('.toolbar input[type=file]').setInputFiles(path);
}

async function downloaded(page, ask) {
  const [download] = await Promise.all([page.waitForEvent('download'), ask()]);
  return readFileSync(await download.path(), 'utf8');
}

async function savedRun(page) {
  return JSON.parse(await downloaded(page, () => button(page, 'Save file').click()));
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** Where a frame of a run of 100 lies on a row of the timeline. */
async function onRow(page, row, frame, down = 0.5) {
  const { x, y, width, height } = await page.locator(`[data-surface=${row}]`).first().boundingBox();
  return [x + ((frame + 0.5) / 101) * width, y + height * down];
}

test('a run is built with the mouse, shared, and reopened by someone else', async ({ page, browser }) => {
  await openLab(page);
  await openTemplate(page, 'Empty floor');
  await drag(page, await onRow(page, 'forward', 1), await onRow(page, 'forward', 100));
  await drag(page, await onRow(page, 'jump', 30), await onRow(page, 'jump', 32));
  await drag(page, await onRow(page, 'yaw', 91), await onRow(page, 'yaw', 100, 0));
  await tab(page, 'World');
  await button(page, 'Add stairs').click();
  const corner = Number(await field(page, 'Lowest corner x').inputValue());
  const handle = await page.getByRole('slider', { name: /Move the brush/ }).boundingBox();
  await drag(page, [handle.x + 60, handle.y + 12], [handle.x + 10, handle.y + 12]);
  expect(Number(await field(page, 'Lowest corner x').inputValue())).toBeLessThan(corner);
  await button(page, 'Undo').click();
  await expect(field(page, 'Lowest corner x')).toHaveValue(String(corner));
  await button(page, 'Redo').click();
  await field(page, 'Title').fill('My first jump');
  await tab(page, 'Picture');
  await page.getByLabel('Same input in a second game').selectOption('cs16');
  await tab(page, 'Side + top');

  const run = await savedRun(page);
  expect(run.world).toHaveLength(5);
  expect(run.commands.slice(0, 2)).toEqual([
    { frames: 29, msec: 10, forward: 400 },
    { frames: 3, msec: 10, forward: 400, jump: true },
  ]);
  expect(run.commands.at(-1).yaw).toBe(180);

  await button(page, 'Share').click();
  const link = await page.getByRole('dialog').getByLabel('Link', { exact: true }).inputValue();
  const [header, , ...rows] = (await save(page, 'Download CSV')).bytes
    .toString()
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const { data, columns } = simulate(run);
  expect(rows.map((row) => Number(row[header.indexOf('z')]))).toEqual([
    ...data.filter((_, index) => index % columns.length === 2),
  ]);
  expect(rows[29][header.indexOf('jump')]).toBe('1');

  const other = await (await browser.newContext()).newPage();
  await openLab(other, `${link.replaceAll('&', '&amp;')}).`);
  expect(await savedRun(other)).toEqual(run);
  await expect(other.getByRole('radio', { name: 'Side + top' })).toBeChecked();
  await expect(picture(other)).toContainText('CS 1.6');
});

test('a run is built, undone and shared by the keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  /** Tabs to a control, whichever way it lies, and presses keys there. */
  async function press(control, ...keys) {
    const target = await control.elementHandle();
    const way = (element) =>
      element !== document.activeElement &&
      (element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? 'Shift+Tab'
        : 'Tab');
    for (let tabs = 0, key = await target.evaluate(way); key; key = await target.evaluate(way)) {
      if (++tabs > 40) throw new Error(`Tab does not reach ${control}.`);
      await keyboard.press(key);
    }
    for (const key of keys) await keyboard.press(key);
  }
  const enter = (name, text, key = 'Enter') => press(field(page, name), ...String(text), key);

  await openLab(page);
  await press(button(page, 'Open…'), 'Enter');
  await press(button(page, 'Empty floor'), 'Enter');
  await press(page.getByRole('slider', { name: 'Frame' }), 'Home', 'ArrowRight');
  await expect(picture(page)).toContainText('frame 1');
  await enter('To frame', 10);
  await press(page.getByRole('checkbox', { name: 'Forward' }), 'Space');
  await enter('Yaw', '12,345678901');
  await enter('Pitch', 7, 'Escape');
  await enter('To frame', 90);
  await enter('From frame', 11);
  await press(button(page, 'Fill the selected frames'), 'Enter');

  await press(radio(page, 'Input'), 'ArrowRight');
  await press(button(page, 'Add ramp'), 'Enter');
  await press(page.getByRole('slider', { name: /Move the brush/ }), 'Shift+ArrowUp');
  await press(page.getByRole('slider', { name: /Resize the brush/ }), 'ArrowUp');
  await expect(field(page, 'Size z')).toHaveValue('65');
  await keyboard.press('Control+z');
  await expect(field(page, 'Size z')).toHaveValue('64');
  await enter('Slope, °', 45);
  await expect(field(page, 'Size z')).toHaveValue('128');
  await press(page.getByLabel('Kind'), 'ArrowDown');
  await press(radio(page, 'World'), 'ArrowRight', 'ArrowRight');
  await enter('Gravity', 600);
  // The way to VQ3 leads through Source, which has no water.
  await press(page.getByLabel('Game', { exact: true }), ...Array(6).fill('ArrowDown'));
  await press(button(page, 'Undo'), 'Enter');
  await press(button(page, 'Redo'), 'Enter');
  await expect(button(page, 'Redo')).toBeDisabled();
  await expect(button(page, 'Redo')).toBeFocused();

  const run = JSON.parse(await downloaded(page, () => press(button(page, 'Save file'), 'Enter')));
  expect(run).toMatchObject({ game: 'vq3', settings: { gravity: 600 } });
  expect(run.world[1]).toMatchObject({ kind: 'water', box: [[48, -64, 10], expect.anything()] });
  expect(run.commands[0]).toEqual({ frames: 10, msec: 10, forward: 127, yaw: 12.345678901 });
  expect(run.commands[1].side).toBe(-127);
  await press(button(page, 'Share'), 'Enter');
  expect(await downloaded(page, () => press(button(page, 'Download CSV'), 'Enter'))).toMatch(/^frame,/);
  await keyboard.press('Escape');
  await expect(button(page, 'Share')).toBeFocused();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true });

  test('the lab arrives drawn and wakes without moving, and a run is built and shared by touch', async ({ page }) => {
    const scripts = Promise.withResolvers();
    await page.route('**/*.js', (route) => scripts.promise.then(() => route.continue()));
    await page.goto('lab/', { waitUntil: 'commit' });
    await expect(page.locator('main [data-scene]:visible')).toHaveCount(1);
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.status === 'loading' && font.loaded)));
    const asleep = await page.locator('#lab').boundingBox();
    scripts.resolve();
    await page.locator('#lab[data-live]').waitFor();
    expect((await page.locator('#lab').boundingBox()).height).toBeCloseTo(asleep.height, 0);

    const finger = await fingerOn(page);
    const swipe = ([x, y], [toX, toY]) => finger.swipe([x, y], [toX - x, toY - y]);
    async function pull(name, across, down) {
      const { x, y, width, height } = await page.getByRole('slider', { name }).boundingBox();
      await finger.pull([x + width / 2, y + height / 2], [across, down]);
    }

    await button(page, 'Open…').tap();
    await button(page, 'Empty floor').tap();
    await page.locator('[data-surface=jump]').scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await onRow(page, 'jump', 5)));
    await swipe(await onRow(page, 'forward', 1), await onRow(page, 'forward', 50));
    await swipe(await onRow(page, 'yaw', 60), await onRow(page, 'yaw', 100, 0));
    await pull('Frame', -30, 0);
    await expect(picture(page)).not.toContainText('frame 100');

    // The panel, the brush that it adds and Undo are all in sight, with no scrolling.
    await radio(page, 'World').tap();
    await button(page, 'Add box').tap();
    for (const control of [page.getByRole('slider', { name: /Resize/ }), button(page, 'Undo')])
      await expect(control).toBeInViewport({ ratio: 1 });
    const corner = await field(page, 'Lowest corner x').inputValue();
    await pull(/Resize the brush/, 0, -40);
    await pull(/Move the brush/, -40, 0);
    await expect(field(page, 'Lowest corner x')).not.toHaveValue(corner);
    await button(page, 'Undo').tap();
    await expect(field(page, 'Lowest corner x')).toHaveValue(corner);
    await radio(page, 'Settings').tap();
    await page.getByLabel('Bhop cap').tap();
    await page.getByLabel('Game', { exact: true }).selectOption('cs16');

    const run = JSON.parse(await downloaded(page, () => button(page, 'Save file').tap()));
    expect(run).toMatchObject({ game: 'cs16', settings: { bhopCap: false } });
    expect(run.world[1].box[1][2]).toBeGreaterThan(32);
    expect(run.commands.slice(0, 3).map(({ frames, forward, jump }) => [frames, forward, jump])).toEqual([
      [4, 400, undefined],
      [1, 400, true],
      [45, 400, undefined],
    ]);
    expect(run.commands.at(-1).yaw).toBe(180);
    await button(page, 'Share').tap();
    expect(await downloaded(page, () => button(page, 'Download SVG').tap())).toContain('<svg');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test('a reload, a bad file, a damaged link, a template and another tab lose no work', async ({ page, context }) => {
  await openLab(page);
  await field(page, 'Title').fill('Mine');
  await type(page, 'Frames in all', 123);
  const mine = await savedRun(page);
  await page.reload();
  await expect(field(page, 'Title')).toHaveValue('Mine');

  await openFile(page, JSON.stringify({ ...mine, game: 'doom' }));
  await expect(message(page)).toContainText('game must be one of');
  await openFile(page, ' '.repeat(20 * 2 ** 20 + 1));
  await expect(message(page)).toContainText('20 MB');
  await type(page, 'Frames in all', 1_000_001);
  await expect(message(page)).toContainText('limit');
  await type(page, 'msec', 1001);
  await expect(message(page)).toContainText('1,000');
  await openLab(page, 'lab/?frame=3#1-400-eJxFjr');
  await expect(message(page)).toContainText('cut short');
  expect(await savedRun(page)).toEqual(mine);

  await openTemplate(page, 'Surf ramp');
  await expect(button(page, 'Undo')).toBeDisabled();
  await openTemplate(page, /^Mine/);
  await expect(field(page, 'Title')).toHaveValue('Mine');
  await openLab(page, 'lab/?frame=3');
  await expect(message(page)).toContainText('lost its run');

  const second = await context.newPage();
  await openLab(second);
  await field(second, 'Title').fill('Another');
  await savedRun(second);
  await button(second, 'Open…').click();
  await expect(button(second, /^Mine/)).toBeVisible();
  await page.reload();
  await expect(field(page, 'Title')).toHaveValue('Mine');
});

test('a figure opens in the lab with its frames, and Back returns to what was there', async ({ page }) => {
  await openLab(page);
  await field(page, 'Title').fill('Mine');
  await page.goto('figures/ducktap/?hold=3&frame=19');
  const figure = await liveFigure(page, 'ducktap');
  const feet = async () => {
    await page.locator('.frame-table').waitFor();
    const names = await page.locator('.frame-table th').allTextContents();
    return page.locator(`.frame-table td:nth-child(${names.indexOf('feet') + 1})`).allTextContents();
  };
  await fromMore(figure, 'Frame table');
  const expected = await feet();
  await fromMore(figure, 'Open in the lab');
  await page.locator('#lab[data-live]').waitFor();
  await button(page, 'Frame table').click();
  expect(await feet()).toEqual(expected);
  await expect(picture(page)).toContainText('frame 19');
  await page.goBack();
  await page.goBack();
  await expect(field(page, 'Title')).toHaveValue('Mine');
});

const EXAMPLE = TEMPLATES['Stairs and a ramp']().run;

/** Waits until the browser has stored the tab's run, and then reloads. */
async function reload(page) {
  await button(page, 'Open…').click();
  await page.getByText('Open here').waitFor();
  await page.reload();
  await page.locator('#lab[data-live]').waitFor();
}

test('each tab and each step of Back keeps its own work, and stored runs can be deleted', async ({ page, context }) => {
  const link = `lab/?frame=3#${await runToToken(EXAMPLE)}`;
  await openLab(page, link);
  await tab(page, 'Top');
  const second = await context.newPage();
  await openLab(second, link);
  await tab(second, 'Front');

  // A duplicated tab starts with the history's state of its original.
  const twin = await context.newPage();
  await twin.goto('robots.txt');
  await twin.evaluate((state) => history.replaceState(state, '', 'lab/'), await page.evaluate(() => history.state));
  await twin.reload();
  await twin.locator('#lab[data-live]').waitFor();
  await expect(radio(twin, 'Top')).toBeChecked();
  await field(twin, 'Title').fill('Twin');
  await field(page, 'Title').fill('Original');
  for (const each of [page, second, twin]) await reload(each);
  await expect(field(page, 'Title')).toHaveValue('Original');
  await expect(field(twin, 'Title')).toHaveValue('Twin');
  await expect(radio(second, 'Front')).toBeChecked();

  await page.goto(`lab/#${await runToToken({ ...EXAMPLE, name: 'Pasted' })}`);
  await expect(field(page, 'Title')).toHaveValue('Pasted');
  await page.goBack();
  await expect(field(page, 'Title')).toHaveValue('Original');

  await twin.close();
  await button(page, 'Open…').click();
  await expect(button(page, /^Up the stairs.*230 frames.*Open in another tab/)).toBeVisible();
  await button(page, 'Delete Twin').click();
  await button(page, 'Restore Twin').click();
  await button(page, 'Delete Pasted').click();
  await button(page, 'Restore Pasted').waitFor();
  await page.reload();
  await button(page, 'Open…').click();
  await expect(button(page, /^Twin/)).toBeVisible();
  await expect(button(page, /^Pasted/)).toHaveCount(0);
});

test('a run that the first release stored opens whole, and keeps new picture settings', async ({ page }) => {
  await page.goto('robots.txt');
  const text = JSON.stringify({ version: 1, run: EXAMPLE, look: { scene: 'top' }, frame: 7 });
  await page.evaluate(
    (text) =>
      new Promise((resolve) => {
        const request = indexedDB.open('wishdir-lab', 1);
        request.onupgradeneeded = () => {
          request.result.createObjectStore('works').put(text, 'own-1-2');
          request.result.createObjectStore('listings').put({ id: 'own-1-2', title: 'Old', savedAt: 1 }, 'own-1-2');
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    text,
  );
  await openLab(page);
  await openTemplate(page, /^Old.*230 frames/);
  await expect(radio(page, 'Top')).toBeChecked();
  await expect(picture(page)).toContainText('frame 7');
  expect(await savedRun(page)).toEqual(JSON.parse(text).run);
  await tab(page, 'Front');
  await openTemplate(page, 'Surf ramp');
  await openTemplate(page, /^Up the stairs/);
  await expect(radio(page, 'Front')).toBeChecked();
});

test('a half-typed number goes to what it was typed for, and a stuck start can be mended', async ({ page }) => {
  await openLab(page);
  await openTemplate(page, 'Empty floor');
  await type(page, 'To frame', 10);
  await field(page, 'Yaw').fill('30');
  await page.mouse.click(...(await onRow(page, 'select', 50)));
  await expect(field(page, 'From frame')).toHaveValue('50');
  await tab(page, 'World');
  await button(page, 'Add ramp').click();
  const ramp = await page.getByRole('slider', { name: /Move the brush/ }).boundingBox();
  await type(page, 'Size z', 60);
  await button(page, 'Add box').click();
  const box = await page.getByRole('slider', { name: /Move the brush/ }).boundingBox();
  await field(page, 'Size z').fill('20');
  await page.mouse.click(box.x - 60, ramp.y + 6);
  await expect(field(page, 'Size z')).toHaveValue('60');
  const run = await savedRun(page);
  expect(run.commands.map(({ frames, yaw }) => [frames, yaw])).toEqual([
    [10, 30],
    [90, undefined],
  ]);
  expect(run.world[2].box[1][2]).toBe(20);

  await openFile(page, JSON.stringify({ ...run, start: { origin: [0, 0, 0] } }));
  await expect(message(page)).toContainText('inside world[0]');
  await tab(page, 'Start');
  await type(page, 'Stands at z', 0);
  await expect(message(page)).toBeEmpty();
});

test('a snapshot start survives a link and a reload, until the start is edited', async ({ page }) => {
  const { world } = EXAMPLE;
  const simulation = vq3.start({ world, start: { origin: [0, 0, 99] } });
  simulation.step({ msec: 8, fire: 'grenade' });
  const start = simulation.snapshot();
  await openLab(page, `lab/#${await runToToken({ game: 'vq3', world, start, commands: [{ msec: 8, frames: 50 }] })}`);
  await field(page, 'Title').fill('Mine');
  await button(page, 'Open…').click();
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(field(page, 'Title')).toHaveValue('Mine');
  expect((await savedRun(page)).start).toEqual(start);
  await tab(page, 'Start');
  await type(page, 'Origin x', 5);
  await expect(message(page)).toContainText('drops the start’s saved state');
  await button(page, 'Undo').click();
  expect((await savedRun(page)).start).toEqual(start);
});

test('work that the browser refuses to store stays in reach, and a retry stores it', async ({ page }) => {
  await openLab(page);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.allow = () => Object.assign(IDBDatabase.prototype, { transaction });
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await field(page, 'Title').fill('Mine');
  await expect(message(page)).toContainText('will not store');
  await openTemplate(page, 'Surf ramp');
  await openTemplate(page, /^Mine/);
  await page.evaluate(() => void window.allow());
  await button(page, 'Try again').click();
  await expect(message(page)).toBeEmpty();
  await page.reload();
  await expect(field(page, 'Title')).toHaveValue('Mine');
});

test('a title stays text in pictures, snippets and the embed', async ({ page }) => {
  const title = '<img src=x> "a" ]]> [b] & =1';
  await openLab(page);
  await field(page, 'Title').fill(title);
  await tab(page, 'Picture');
  await type(page, 'First frame shown', 40);
  await type(page, 'Last frame shown', 44);
  await button(page, 'Share').click();
  const svg = (await save(page, 'Download SVG')).bytes.toString();
  const titleIn = (text) =>
    new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('parsererror, title').textContent;
  expect(await page.evaluate(titleIn, svg)).toBe(title);
  expect((await save(page, 'Download PNG')).bytes.subarray(1, 4).toString()).toBe('PNG');
  expect((await save(page, 'Download GIF')).bytes.subarray(0, 3).toString()).toBe('GIF');

  const blog = await startBlog();
  await page.goto(blog.addressOf(await page.getByLabel('iframe', { exact: true }).inputValue()));
  const embed = page.frameLocator('iframe');
  await expect(embed.getByRole('heading')).toHaveText(title);
  await embed.getByRole('button', { name: 'Previous frame' }).click();
  await expect(embed.locator('[data-scene]')).toContainText('frame 43');
  expect(await embed.locator('html').evaluate((html) => html.scrollHeight - html.clientHeight)).toBe(0);
  expect(await axeFindings(page.frames()[1])).toEqual([]);
  blog.close();
});

test('100,000 frames can be edited and survive a reload, and their link offers the file', async ({ page }) => {
  await openLab(page);
  await openTemplate(page, 'Bunny hops');
  await type(page, 'Frames in all', 100_000);
  await button(page, 'Fill the selected frames').click();
  await expect(button(page, 'Fill the selected frames')).toBeVisible();
  await button(page, 'Frame table').click();
  await page.getByRole('slider', { name: 'Frame' }).press('End');
  await expect(page.locator('.frame-table [aria-current] td').first()).toHaveText('100000');
  expect(await picture(page).locator('*').count()).toBeLessThan(3000);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('over 2,000');
  expect(JSON.parse((await save(page, 'Download run file')).bytes.toString()).commands).toHaveLength(100_000);
  await page.reload();
  await expect(field(page, 'Frames in all')).toHaveValue('100000');
});

test('a newcomer starts in their game, and a link does not', async ({ page }) => {
  await page.goto('robots.txt');
  const mine = { version: 1, game: 'csgo', msec: 7.8125, settings: { airAccelerate: 100 } };
  await page.evaluate((text) => localStorage.setItem('my-game', text), JSON.stringify(mine));
  await openLab(page);
  const run = await savedRun(page);
  expect([run.game, run.commands[0].msec, run.settings]).toEqual([mine.game, mine.msec, mine.settings]);
  await page.goto(`lab/#${await runToToken(EXAMPLE)}`);
  const game = page.getByLabel('Game', { exact: true });
  await expect(game).toHaveValue('half-life');
  await game.selectOption('tf2');
  await button(page, 'Make TF2 my game').click();
  await expect(page.locator('html')).toHaveAttribute('data-my-game', 'tf2');
  await expect(field(page, 'Title')).toHaveValue(EXAMPLE.name);
});

test('a pasted link is overlaid, and stays through a reload, an export and the embed', async ({ page }) => {
  const other = { ...TEMPLATES['CS:GO longjump']().run, name: 'Theirs' };
  await openLab(page);
  await button(page, 'Jump statistics').click();
  await expect(page.locator('.jumps [aria-current]')).toContainText('+56');
  await tab(page, 'Picture');
  await type(page, 'A link to a run', `https://example.org/lab/?from=0#${await runToToken(other)}`);
  await expect(picture(page)).toContainText('CS:GO: Theirs');
  await reload(page);
  await button(page, 'Share').click();
  const link = await page.getByRole('dialog').getByLabel('Link', { exact: true }).inputValue();
  expect((await save(page, 'Download CSV')).bytes.toString()).toContain('overlay speed');
  await page.goto(link.replace('/lab/', '/embed/lab/'));
  await expect(page.locator('[data-scene]')).toContainText('CS:GO: Theirs');
});
