import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { fromHtml } from 'hast-util-from-html';
import sharp from 'sharp';
import { visit } from 'unist-util-visit';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { cs16 } from '../movement/games/index.ts';
import { runOf } from '../movement/testing/runs.ts';
import { runToToken } from '../runs/token.ts';
import { fontOutlines } from '../site/build/font-outlines.ts';
import { previewTags } from '../site/preview-tags.tsx';
import { createHandler } from './handler.ts';
import * as jobs from './jobs.ts';
import { LIMITS, pictures } from './pictures.ts';

const site = 'https://guides.example/moves';
const outlines = await fontOutlines();
const folder = mkdtempSync(join(tmpdir(), 'wishdir-server-'));
const built = {
  title: 'Built',
  description: 'Built',
  address: '/',
  picture: { address: '/a.png', width: 1, height: 1 },
};
for (const id of ['ducktap', 'duckjump']) {
  mkdirSync(join(folder, 'figures', id), { recursive: true });
  writeFileSync(
    join(folder, 'figures', id, 'index.html.gz'),
    gzipSync(`<head>${previewTags(built)}</head><body>The page</body>`),
  );
}
writeFileSync(join(folder, 'index.html.gz'), gzipSync('Home'));
afterAll(() => rmSync(folder, { recursive: true }));

function server(changes = {}) {
  const handler = createHandler({ pictures: pictures({ ...jobs, ...changes }, { site, outlines }), folder, site });
  return (path, headers = {}) => handler(new Request(`http://inside.example/moves/${path}`, { headers }));
}
const get = server();

function elementsIn(html, name) {
  const found = [];
  visit(fromHtml(html), { tagName: name }, ({ properties }) => void found.push(properties));
  return found;
}
const metaIn = (html) => Object.fromEntries(elementsIn(html, 'meta').map((each) => [each.property, each.content]));

const HOP = { ...runOf(cs16, [{ msec: 10, frames: 60, forward: 400, jump: true }]), name: 'Прыжок <b>&' };

describe('a picture', () => {
  test('shows the state in its address, and prints the public address whatever the request says', async () => {
    const response = await get('figures/ducktap.svg?game=CS16&amp;hold=1', { 'X-Forwarded-Host': 'other.example' });
    const svg = await response.text();
    expect(response.headers.get('Content-Type')).toBe('image/svg+xml');
    expect(svg).toContain('21 frames of flight at 240 u/s');
    expect(svg).toContain(`${site}/figures/ducktap/?hold=1&amp;game=cs16`);
    expect(svg).not.toMatch(/inside\.example|other\.example/);
  });

  test('is drawn once for all spellings of a state, and may be cached', async () => {
    const drawFigure = vi.fn(jobs.drawFigure);
    const own = server({ drawFigure });
    const [first] = await Promise.all(
      ['?hold=3', '?HOLD=3&utm=x', '?hold=3.'].map((query) => own(`figures/ducktap.svg${query}`)),
    );
    expect(drawFigure).toHaveBeenCalledOnce();
    expect(first.headers.get('Cache-Control')).toContain('max-age=86400');
    expect((await own('figures/ducktap.svg?hold=3', { 'If-None-Match': first.headers.get('ETag') })).status).toBe(304);
  });

  test('of a lab run keeps its title as text', async () => {
    const svg = await (await get(`lab.svg?scene=top&run=${await runToToken(HOP)}`)).text();
    expect(svg).toContain('<title>Прыжок &lt;b>&amp;</title>');
  });

  test.each([
    ['figures/nothing.png', 404, 'no such figure'],
    ['lab.png', 400, 'names no run'],
    ['lab.png?run=1-50-abc', 400, 'cut short'],
  ])('%s is refused with its reason, and the refusal is not cached', async (path, status, reason) => {
    const response = await get(path);
    expect([response.status, response.headers.get('Cache-Control')]).toEqual([status, 'no-store']);
    expect(await response.text()).toContain(reason);
  });
});

test('while sweeps fill their queue, one more is refused and plain pictures and pages still come', async () => {
  const own = server({ sweep: () => new Promise(() => {}) });
  for (let more = 0; more < LIMITS.waiting.sweeps; more++) own(`figures/gain-map.svg?msec=${11 + more}`);
  await own('figures/ducktap.svg');
  const refused = await own('figures/gain-map.svg?msec=9');
  expect([refused.status, refused.headers.get('Retry-After')]).toEqual([503, '2']);
  expect((await own('figures/ducktap.svg?hold=2')).status).toBe(200);
  expect(await (await own('figures/duckjump/?ledge=50')).text()).toContain('duckjump.png?ledge=50');
});

test('a figure’s page previews the state in its address, with a picture of the size that it declares', async () => {
  const html = await (await get('figures/ducktap/?hold=1&game=cs16')).text();
  const meta = metaIn(html);
  expect(html).toMatch(/^<head><title>.*<\/head><body>The page<\/body>$/);
  expect(html).not.toContain('Built');
  expect(meta['og:description']).toMatch(/21 frames of flight at 240 u\/s.*CS.1\.6/);
  expect(meta['og:image']).toBe(`${site}/figures/ducktap.png?hold=1&game=cs16`);
  const png = await (await get(meta['og:image'].slice(site.length + 1))).arrayBuffer();
  const { width, height } = await sharp(png).metadata();
  expect([width, height].map(String)).toEqual([meta['og:image:width'], meta['og:image:height']]);
});

describe('oEmbed', () => {
  const ask = (link, more = '') => get(`oembed?${new URLSearchParams({ url: link })}${more}`);
  const sourceOf = async (response) => elementsIn((await response.json()).html, 'iframe')[0].src;

  test('is discovered from a page, and embeds that page’s state within the size allowed', async () => {
    const links = elementsIn(await (await get('figures/ducktap/?hold=3')).text(), 'link');
    const { href } = links.find(({ type }) => type === 'application/json+oembed');
    const answer = await (await get(`${href.slice(site.length + 1)}&maxwidth=400`)).json();
    expect(answer).toMatchObject({ version: '1.0', type: 'rich', width: 400 });
    expect(elementsIn(answer.html, 'iframe')).toMatchObject([
      { src: `${site}/embed/ducktap/?hold=3`, width: 400, height: answer.height },
    ]);
  });

  test('takes a link to a figure in its article, or to a run', async () => {
    expect(await sourceOf(await ask(`${site}/ducking/?ducktap.hold=3#ducktap`))).toBe(`${site}/embed/ducktap/?hold=3`);
    const token = await runToToken(HOP);
    expect(await sourceOf(await ask(`${site}/lab/?frame=5#${token}`))).toMatch(`frame=5#${token}`);
  });

  test.each([
    ['https://other.example/moves/figures/ducktap/', '', 404],
    [`${site}/glossary/`, '', 404],
    ['nonsense', '', 404],
    [`${site}/figures/ducktap/`, '&format=xml', 501],
  ])('refuses %s%s', async (link, more, status) => {
    expect((await ask(link, more)).status).toBe(status);
  });
});

test('a gzipped page is sent as it is, or unpacked for a client that does not take gzip', async () => {
  const packed = await get('', { 'Accept-Encoding': 'gzip, br' });
  expect(packed.headers.get('Content-Encoding')).toBe('gzip');
  expect(String(gunzipSync(await packed.arrayBuffer()))).toBe('Home');
  for (const headers of [{}, { 'Accept-Encoding': 'identity' }, { 'Accept-Encoding': 'gzip;q=0' }]) {
    const plain = await get('index.html', headers);
    expect([plain.headers.get('Content-Type'), await plain.text()]).toEqual(['text/html; charset=utf-8', 'Home']);
  }
  const again = await get('', { 'Accept-Encoding': 'gzip', 'If-None-Match': packed.headers.get('ETag') });
  expect(again.status).toBe(304);
});

test.each(['ducking/', 'figures/..%2F', 'figures/', 'figures/index.json', 'figures/ducktap).', 'figures/nothing/'])(
  '%s is left to the site’s files',
  async (path) => {
    const { status, body } = await get(path);
    expect([status, body]).toEqual([404, null]);
  },
);
