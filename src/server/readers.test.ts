import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve } from '@hono/node-server';
import openGraph from 'open-graph-scraper';
import sharp from 'sharp';
import { unfurl } from 'unfurl.js';
import { afterAll, expect, test, vi } from 'vitest';
import { cs16 } from '../movement/games/index.ts';
import { runOf } from '../movement/testing/runs.ts';
import { runToToken } from '../runs/token.ts';
import { fontOutlines } from '../site/build/font-outlines.ts';
import { previewTags } from '../site/preview-tags.tsx';
import { queryOf } from '../viewer/links/query.ts';
import { withWords } from '../viewer/marks/words.ts';
import { createHandler } from './handler.ts';
import * as jobs from './jobs.ts';
import { pictures } from './pictures.ts';

const folder = mkdtempSync(join(tmpdir(), 'wishdir-readers-'));
const built = previewTags({ title: '', description: '', address: '/', picture: { address: '/', width: 1, height: 1 } });
mkdirSync(join(folder, 'figures/ducktap'), { recursive: true });
writeFileSync(
  join(folder, 'figures/ducktap/index.html.gz'),
  gzipSync(`<html><head>${built}</head><body></body></html>`),
);

const server = serve({
  fetch: (request) => handler(request),
  hostname: '127.0.0.1',
  port: 0,
  overrideGlobalObjects: false,
});
await once(server, 'listening');
const site = `http://127.0.0.1:${server.address().port}`;
const sweep = vi.fn(jobs.sweep);
const handler = createHandler({
  pictures: pictures({ ...jobs, sweep }, { site, outlines: await fontOutlines() }),
  folder,
  site,
});
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

const words = { title: 'Жми <b>"раньше"</b> & 跳', notes: [{ text: 'Here?', pin: { to: 'frame', frame: 9 } }] };
const query = queryOf([['hold', 6], ...Object.entries(withWords({ 'ghost.hold': '45', 'ghost.game': 'cs16' }, words))]);
const link = `${site}/figures/ducktap/${query}`;
const TITLE = 'Writer’s title: “Жми <b>’раньше’</b> & 跳”';

// A page waits only a moment for its words, which a busy machine may miss the first time.
await fetch(`${site}/figures/ducktap.svg${query}`);

test('an Open Graph reader finds the state’s picture, and the writer’s words marked as theirs', async () => {
  const { result } = await openGraph({ html: await (await fetch(link)).text() });
  expect(result).toMatchObject({ ogTitle: TITLE, ogSiteName: 'Wishdir', twitterCard: 'summary_large_image' });
  expect(result.ogDescription).toMatch(
    /6 frames.* · Ghost \(.*45 frames.*CS.1\.6\): 0\.00 s · Writer’s notes: “Here\?”$/,
  );
  const [{ url, width, height }] = result.ogImage;
  const png = sharp(await (await fetch(url)).arrayBuffer());
  expect(await png.metadata()).toMatchObject({ width: Number(width), height: Number(height) });
  expect(await (await fetch(url.replace('.png', '.svg'))).text()).toMatch(/раньше.*Ghost.*Here\?/);
});

test('an oEmbed reader discovers the embed of the same state', async () => {
  const { oEmbed } = await unfurl(link, { oembed: true });
  expect(oEmbed).toMatchObject({ type: 'rich', title: TITLE, provider_name: 'Wishdir', width: 760 });
  // This reader decodes entities once too often, which would damage a field whose name began like one.
  expect(oEmbed.html).toContain(`src="${site}/embed/ducktap/${query}"`);
});

test('a run’s notes are in its picture, and its name and sentence are not passed off as the site’s', async () => {
  const token = await runToToken({ ...runOf(cs16, [{ msec: 10, frames: 60, jump: true }]), name: 'Official' });
  expect(await (await fetch(`${site}/lab.svg?run=${token}&text1=Top&pin1=f30`)).text()).toContain('>Top<');
  const answer = await fetch(`${site}/oembed?${new URLSearchParams({ url: `${site}/lab/?text1=Top#${token}` })}`);
  expect(await answer.json()).toMatchObject({
    title: 'Writer’s title: “Official”',
    html: expect.stringContaining('text1=Top'),
  });
});

test('a ghost has a sweep of its own', async () => {
  const svg = await (await fetch(`${site}/figures/gain-map.svg?msec=20&ghost.msec=15`)).text();
  expect(sweep.mock.calls.map(([{ state }]) => state.tweaks.msec)).toEqual([20, 15]);
  expect(svg).toMatch(/Ghost · [^<]*15/);
});
