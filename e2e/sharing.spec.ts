import { globSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { ARTICLES, fromMore, INDEX, liveFigure, openFigure, pictureOf, test } from './support/figure.ts';
import { openShare, save, startBlog } from './support/share.ts';

const TWEAKED = '?hold=45&game=cs16&gravity=600&frame=55';
const DARK = { ink: [0xe9, 0xe6, 0xe0], card: [0x1b, 0x1f, 0x26], ducked: [0xbd, 0x9b, 0xff] };

async function pixels(bytes, page = 0) {
  const { data, info } = await sharp(bytes, { page }).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const countOf = (test) => {
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (test(at)) count++;
    return count;
  };
  return {
    ...info,
    data,
    seeThrough: countOf((at) => data[at + 3] < 255),
    like: (colour) => countOf((at) => colour.every((part, index) => Math.abs(data[at + index] - part) < 8)),
  };
}

test('pictures show the reader’s state, in their theme, with its settings and address', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const figure = await openFigure(page, 'ducktap', TWEAKED);
  expect(fetched.filter((url) => /\/open\./.test(url))).toEqual([]);
  const dialog = await openShare(page, figure);
  await dialog.getByRole('radio', { name: 'Dark' }).check();

  const png = await save(page, 'Download PNG');
  const picture = await pixels(png.bytes);
  expect(png.name).toBe('wishdir-ducktap-hold-45-game-cs16-gravity-600-frame-55-dark.png');
  expect([picture.width, picture.seeThrough, [...picture.data.subarray(0, 3)]]).toEqual([1520, 0, DARK.card]);
  const title = await sharp(png.bytes).extract({ left: 0, top: 0, width: 1520, height: 76 }).toBuffer();
  expect((await pixels(title)).like(DARK.ink)).toBeGreaterThan(2000);
  // Only a duck held this long completes, so the default picture has none of this colour.
  expect(picture.like(DARK.ducked)).toBeGreaterThan(1000);

  const svg = (await save(page, 'Download SVG')).bytes.toString();
  for (const text of ['Held too long', 'frame 55', 'CS 1.6', 'Gravity: 600 u/s²', '/figures/ducktap/?hold=45']) {
    expect(svg).toContain(text);
  }
  expect((await pixels(Buffer.from(svg))).like(DARK.ducked)).toBeGreaterThan(250);

  await dialog.getByRole('button', { name: 'Copy PNG' }).click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0]?.types))
    .toEqual(['image/png']);
  expect((await save(page, 'Download CSV')).bytes.toString()).toContain('55,10,forward duck,ducked');
});

test('a GIF plays the whole run in under 2 MB, and can be cancelled', async ({ page }) => {
  const dialog = await openShare(page, await openFigure(page, 'ducktap', `${TWEAKED}&theme=dark`));
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  // From inside the page, since a short GIF could be finished before a second click arrived.
  await expect(dialog.getByRole('button', { name: 'Download GIF' })).toBeEnabled();
  const cancelled = await dialog.getByRole('button', { name: 'Download GIF' }).evaluate(async (button) => {
    button.click();
    while (!(document.querySelector('dialog progress')?.value > 0)) await new Promise((resume) => setTimeout(resume));
    const label = button.textContent;
    button.click();
    return label;
  });
  expect(cancelled).toBe('Cancel GIF');
  await expect(dialog.getByRole('progressbar')).toBeHidden();
  await expect(dialog).toContainText('The GIF was cancelled');

  const { bytes } = await save(page, 'Download GIF', 2);
  expect(downloads).toHaveLength(1);
  const { pages, delay, loop } = await sharp(bytes).metadata();
  expect([pages, delay[0], loop]).toEqual([81, 40, 0]);
  expect(bytes.length).toBeLessThan(2_000_000);
  const [early, ducked] = [await pixels(bytes, 2), await pixels(bytes, 55)];
  expect(ducked.seeThrough).toBe(0);
  expect(ducked.like(DARK.ducked)).toBeGreaterThan(early.like(DARK.ducked) + 200);
});

const PEN = [0xb3, 0x15, 0x7f];

test('a writer’s notes and ghost are made in the page, and travel by link into a phone and a PNG', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const figure = await openFigure(page, 'ducktap', '?game=cs16&hold=45');
  expect(fetched.filter((url) => /\/(editor|marked)\./.test(url))).toEqual([]);
  const choose = async (item) => {
    await figure.getByRole('button', { name: 'More' }).click();
    await figure.getByRole('button', { name: item }).click();
  };
  await choose('Pin as a ghost');
  await expect(figure.locator('[data-runs]')).toBeVisible();
  await figure.locator('[name=game]').selectOption('half-life');
  await figure.locator('[name=hold]').fill('6');
  await choose('Title and notes');
  await figure.getByLabel('Your title').fill('Жми & отпусти?');
  await figure.getByRole('button', { name: 'Add a note' }).press('Enter');
  await expect(figure.getByLabel('Text of note 1')).toBeFocused();
  await page.keyboard.type('Let go, here!');
  await figure.getByRole('button', { name: 'Point in the picture' }).click();
  await figure.locator('.scene').click({ position: { x: 600, y: 110 } });
  await expect(figure.getByLabel('The arrow points at')).toHaveValue('place side1');
  await expect(page).toHaveURL(/ghost\.game=cs16.*pin1=side1x/);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.reload();
  await expect(figure.locator('.writers-title')).toHaveText('The writer’s title Жми & отпусти?');
  await expect(figure.locator('[data-note-tags]')).toHaveText('Let go, here!');
  await expect(figure.locator('[data-runs]')).toContainText(/Ghost.*CS.1\.6.*Held too long/);
  await openShare(page, figure);
  expect((await pixels((await save(page, 'Download PNG')).bytes)).like(PEN)).toBeGreaterThan(2000);
});

test('a run’s notes are stored with it, and reach its embed', async ({ page }) => {
  await page.goto('lab/');
  await page.locator('#lab[data-live]').getByRole('button', { name: 'Title and notes' }).click();
  await page.getByRole('button', { name: 'Add a note' }).click();
  await page.getByLabel('Text of note 1').fill('落地');
  await expect(page.locator('[data-note-tags]')).toHaveText('落地');
  await page.reload();
  await expect(page.locator('[data-note-tags]')).toHaveText('落地');
  await page.getByRole('button', { name: 'Share' }).click();
  const code = await page.getByRole('textbox', { name: 'iframe' }).inputValue();
  await page.goto(code.match(/src="([^"]+)"/)[1].replaceAll('&amp;', '&'));
  await expect(page.locator('[data-note-tags]')).toHaveText('落地');
});

test('a snippet’s picture is the one uploaded on a static host, and the server’s behind the server', async ({
  page,
}) => {
  const dialog = await openShare(page, await openFigure(page, 'ducktap', TWEAKED));
  const bbcode = dialog.getByRole('textbox', { name: 'BBCode' });
  await dialog.getByLabel('Your picture').fill('tap.png');
  await expect(dialog).toContainText('That is no web address');
  await dialog.getByLabel('Your picture').fill('https://pictures.example/tap[1].png');
  await expect(bbcode).toHaveValue(/\[img\]https:\/\/pictures\.example\/tap%5B1%5D\.png\[/);

  await page.route('**/hosting.json', (route) => route.fulfill({ json: { drawsPictures: true } }));
  const figure = await openFigure(page, 'ducktap', TWEAKED);
  await figure.locator('[name=hold]').fill('44');
  await expect(page.getByRole('link', { name: 'PNG' })).toHaveAttribute('href', /ducktap\.png\?hold=44&game=cs16/);
  await openShare(page, figure);
  await expect(bbcode).toHaveValue(/\[img\]http.*\/figures\/ducktap\.png\?hold=44&game=cs16/);
  await expect(dialog.getByLabel('Your picture')).toBeHidden();

  // The server may lack a font for these letters, so the writer can look, and can give their own picture.
  await openShare(page, await openFigure(page, 'ducktap', `${TWEAKED}&text1=落地`));
  const look = await dialog.getByRole('link', { name: 'the server’s picture' }).getAttribute('href');
  expect(await bbcode.inputValue()).toContain(`[img]${look}[/img]`);
  await dialog.getByLabel('Your picture').fill('https://pictures.example/own.png');
  await expect(bbcode).toHaveValue(/\[img\]https:\/\/pictures\.example\/own\.png/);
  await expect(dialog.getByRole('textbox', { name: 'Post' })).toHaveValue(/own\.png$/);
});

test('a figure in 3D exports its drawing', async ({ page }) => {
  await openShare(page, await openFigure(page, 'hulls', '?turn=80&view=3d&theme=dark'));
  expect((await pixels((await save(page, 'Download PNG')).bytes)).like(DARK.ducked)).toBeGreaterThan(2000);
});

test('a ghost under a figure in 3D leaves its model where it was', async ({ page }) => {
  const figure = await openFigure(page, 'hulls', '?view=3d');
  const painted = async () => {
    const file = await figure.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    const { data, width, height } = await pixels(Buffer.from(file.split(',')[1], 'base64'));
    return { height, lowest: Math.floor(data.findLastIndex(Boolean) / 4 / width) };
  };
  await expect.poll(async () => (await painted()).lowest).toBeGreaterThan(100);
  const before = await painted();
  await fromMore(figure, 'Pin as a ghost');
  await expect.poll(async () => (await painted()).height).toBeGreaterThan(before.height + 100);
  expect(Math.abs((await painted()).lowest - before.lowest)).toBeLessThan(3);
});

test('every snippet’s link opens the same picture', async ({ page }) => {
  const figure = await openFigure(page, 'ducktap', TWEAKED);
  const seen = await pictureOf(figure);
  const dialog = await openShare(page, figure);
  const links = [];
  for (const name of ['Link', 'Post', 'Markdown', 'BBCode', 'Wiki text']) {
    await dialog.getByRole('button', { name: `Copy ${name}` }).click();
    await expect(dialog.getByRole('button', { name: `Copied ${name}` })).toBeVisible();
    // As a careless forum would: up to the next space, with whatever markup is in the way.
    links.push((await page.evaluate(() => navigator.clipboard.readText())).match(/http[^\s\]|]+/)[0]);
  }
  for (const link of links) {
    await page.goto(link);
    expect(await pictureOf(await liveFigure(page, 'ducktap'))).toBe(seen);
  }
});

test('a phone hands the link and the picture to its share sheet', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => document.body.setAttribute('data-shared', `${files[0].type} ${url}`);
  });
  const dialog = await openShare(page, await openFigure(page, 'vent', '?taps=1'));
  await dialog.getByRole('button', { name: 'Share to an app' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-shared', /^image\/png http.*\/vent\/\?taps=1&/);
});

test('a failure is told in plain words, and goes when its cause does', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new DOMException('Raw text', 'NotAllowedError'));
    const { clipboard } = navigator;
    clipboard.writeText = () => {
      delete clipboard.writeText;
      return Promise.reject(new Error('Raw text'));
    };
  });
  await page.route('**/outlines.json', (route) => route.fulfill({ body: '<p>Sign in' }), { times: 1 });
  const dialog = await openShare(page, await openFigure(page, 'ducktap'));
  await expect(dialog.getByRole('alert')).toContainText('The picture could not be made');
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await expect(dialog.getByRole('img')).toBeVisible();
  await dialog.getByRole('button', { name: 'Share to an app' }).click();
  await expect(dialog).toContainText('would not share');
  await save(page, 'Download SVG');
  await dialog.getByRole('button', { name: 'Copy Link' }).click();
  await expect(dialog).toContainText('The clipboard is blocked');
  await dialog.getByRole('button', { name: 'Copy Link' }).click();
  await expect(dialog).not.toContainText(/could not|would not|blocked|Raw text/);
});

test('a build that was not told its address names none', () => {
  const files = globSync('dist/**/*.{html,svg,xml,txt,json}');
  expect(files.filter((file) => readFileSync(file, 'utf8').includes('localhost'))).toEqual([]);
  expect(files).not.toContain('dist/sitemap.xml');
});

test('a link into an article scrolls to its figure and marks it', async ({ page }) => {
  for (const tail of ['#vent', '#vent).', '']) {
    await page.goto('glossary/');
    await page.goto(`ducking/?vent.taps=1${tail}`);
    await expect(page.locator('figure#vent')).toBeInViewport();
    await expect(page.locator('figure#vent')).toHaveCSS('outline-style', 'solid');
  }
});

test.describe('on somebody else’s site', () => {
  let blog: Awaited<ReturnType<typeof startBlog>>;
  test.beforeAll(async () => {
    blog = await startBlog();
  });
  test.afterAll(() => blog.close());

  async function embedCode(page, keepDark = false) {
    const dialog = await openShare(page, await openFigure(page, 'ducktap', TWEAKED));
    if (keepDark) await dialog.getByRole('radio', { name: 'Dark' }).check();
    if (keepDark) await dialog.getByRole('checkbox').check();
    return dialog.getByRole('textbox', { name: 'iframe' }).inputValue();
  }

  test('an embed works with storage blocked, follows the theme and links back', async ({ page }) => {
    const code = await embedCode(page);
    await page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto(blog.addressOf(code.replace('<iframe', '<iframe sandbox="allow-scripts allow-same-origin"')));
    const embed = page.frameLocator('iframe');
    await embed.locator('[data-live] [name=hold]').fill('5');
    await expect(embed.locator('[data-headline]')).toContainText('lifted 18 u');
    await expect(embed.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(embed.getByRole('link', { name: 'On Wishdir' })).toHaveAttribute(
      'href',
      /^\/ducking\/\?ducktap\.hold=5&.*#ducktap$/,
    );
  });

  test('an embed can keep its own theme', async ({ page }) => {
    await page.goto(blog.addressOf(await embedCode(page, true)));
    await expect(page.frameLocator('iframe').locator('html')).toHaveAttribute('data-theme', 'dark');
  });

  test('without scripts, an embed still shows the drawing and its link', async ({ page, context }) => {
    const code = await embedCode(page);
    const plain = await context.newPage();
    await plain.goto(blog.addressOf(code.replace('<iframe', '<iframe sandbox="allow-same-origin"')));
    const embed = plain.frameLocator('iframe');
    await expect(embed.locator('[data-scene]:visible')).toHaveCount(1);
    await expect(embed.getByRole('link', { name: 'On Wishdir' })).toBeInViewport();
    await expect(embed.locator('noscript p')).toBeInViewport();
  });
});

test('every page has its own preview in its served HTML', async () => {
  const pages = globSync('**/index.html', { cwd: 'dist', exclude: ['embed/**'] }).map((file) => {
    const html = readFileSync(`dist/${file}`, 'utf8');
    const meta = (name) => html.match(new RegExp(`"${name}" (?:content|href)="([^"]+)"`))?.[1];
    return {
      path: `/${file.replace('index.html', '')}`,
      title: meta('og:title'),
      description: meta('og:description'),
      canonical: meta('canonical'),
      image: meta('og:image'),
    };
  });
  for (const { path, title, description, canonical, image } of pages) {
    expect(canonical).toBe(path);
    // Discord cuts longer ones short.
    expect(Buffer.byteLength(title), title).toBeLessThanOrEqual(70);
    expect(Buffer.byteLength(description), description).toBeLessThanOrEqual(350);
    expect(await sharp(`dist${image}`).metadata()).toMatchObject({ width: 1200, height: 630 });
  }
  for (const part of ['title', 'description']) expect(new Set(pages.map((page) => page[part])).size).toBe(pages.length);
  expect(new Set(pages.map(({ image }) => image)).size).toBe(INDEX.length + ARTICLES.length + 1);
});
