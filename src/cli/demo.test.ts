import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CLEAN, jumper } from '../demos/testing/demos.ts';
import { writeDem } from '../demos/testing/write-dem.ts';
import { writeMap } from '../maps/testing/write-map.ts';
import { GROUND } from '../maps/testing/yard.ts';

const folder = mkdtempSync(join(tmpdir(), 'wishdir-demo-'));
const { demo } = jumper().runUp(30).jump(CLEAN);
writeFileSync(join(folder, 'jump.dem'), writeDem(demo));
writeFileSync(join(folder, 'flat.bsp'), writeMap({ world: [GROUND] }));
afterAll(() => rmSync(folder, { recursive: true }));

const command = (...words) =>
  spawnSync(process.execPath, [resolve('src/cli/main.ts'), 'demo', ...words], { cwd: folder, encoding: 'utf8' });

test('--json prints one line, with the agreement if there is a map', () => {
  const { stdout } = command('jump.dem', '--map', 'flat.bsp', '--json');
  expect(stdout.split('\n')).toHaveLength(2);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ game: 'cs16', map: 'kz_test', frames: demo.frames.length, complete: true });
  expect(report.jumps).toMatchObject([{ frame: 130, name: 'Longjump', run: { game: 'cs16' } }]);
  expect(report.agreement.matched).toBeGreaterThan(150);
});

test('a file over the limit is refused by name, without being read', () => {
  writeFileSync(join(folder, 'huge.dem'), writeDem(demo));
  truncateSync(join(folder, 'huge.dem'), 2 ** 32);
  expect(command('huge.dem')).toMatchObject({ status: 1, stderr: 'huge.dem: The demo is over the limit of 512 MB.\n' });
});

test('--check fails on a folder whose demos are not as expected', () => {
  const sample = { file: 'jump.dem', kind: 'cs16', complete: true, frames: demo.frames.length, map: null, jumps: [] };
  writeFileSync(join(folder, 'expected.json'), JSON.stringify([sample, { ...sample, jumps: null }]));
  const { status, stdout, stderr } = command('--check', '.');
  expect([status, stderr]).toEqual([1, 'jump.dem: the number of jumps is 1, and should be 0\n']);
  expect(stdout).toContain('1 of 2 files pass');
});
