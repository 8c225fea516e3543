import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serveSite } from './site-server.ts';

// The dot stands for an install under ~/.npm, as with npx.
const folder = mkdtempSync(join(tmpdir(), '.wishdir-site-'));
mkdirSync(join(folder, 'ducking'));
const FILES = { 'index.html': 'home', 'ducking/index.html': 'duck', '404.html': 'lost', 'a.txt': '0123456789abcdef' };
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
const { address, server } = await serveSite(folder, 0, { base: '/moves/' });

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ['bytes=9-3', 416, ''],
  ['bytes=99-', 416, ''],
  ['bytes=-10', 206, '6789abcdef'],
  ['bytes=0-0', 206, '0'],
  ['bytes=14-99', 206, 'ef'],
  ['lines=1-2', 200, FILES['a.txt']],
])('the range %s gets status %i and "%s"', async (range, status, text) => {
  const response = await fetch(`${address}a.txt`, { headers: { range } });
  expect([response.status, await response.text()]).toEqual([status, text]);
});

test.each([
  ['/moves', '/moves/', 'home'],
  ['/moves?theme=dark', '/moves/?theme=dark', 'home'],
  ['/moves/ducking?a=1', '/moves/ducking/?a=1', 'duck'],
  ['/moves/nothing/', '/moves/nothing/', 'lost'],
  ['/moves/100%', '/moves/100%', 'lost'],
  ['/movesa.txt', '/movesa.txt', 'lost'],
])('%s ends at %s', async (asked, reached, text) => {
  const response = await fetch(new URL(asked, address));
  expect([response.url, await response.text()]).toEqual([new URL(reached, address).href, text]);
});
