// Packs the project, installs the tarball in an empty folder, and uses it there as its users would.
import assert from 'node:assert/strict';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { exampleDemo } from '../src/demos/example.ts';
import { writeDem } from '../src/demos/testing/write-dem.ts';
import '../src/movement/games/load-all.ts';

const folder = mkdtempSync(join(tmpdir(), 'wishdir-user-'));
const asUser = (command: string): string => execSync(command, { cwd: folder, encoding: 'utf8' });
const read = (file: string): Buffer => readFileSync(join(folder, file));

const tarball = execSync(`npm pack --silent --pack-destination "${folder}"`, { encoding: 'utf8' }).trim();
writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
asUser(`npm install --no-audit --no-fund ./${tarball}`);
for (const tool of ['astro', 'vite', 'typescript', 'three'])
  assert(!existsSync(join(folder, 'node_modules', tool)), tool);

copyFileSync('recordings/cs16/ducktap.json', join(folder, 'run.json'));
const frames = JSON.parse(String(read('run.json'))).expected.rows.length;
assert.equal(JSON.parse(asUser('npx wishdir simulate run.json')).rows.length, frames);

writeFileSync(join(folder, 'jumps.dem'), writeDem(exampleDemo()));
const { jumps } = JSON.parse(asUser('npx wishdir demo jumps.dem --json'));
assert.equal(jumps[0].name, 'Longjump');
writeFileSync(
  join(folder, 'demo.js'),
  `import { readFileSync } from 'node:fs';
import { analyseDemo, simulate } from 'wishdir';
import * as core from 'wishdir/core';
import * as demos from 'wishdir/demos';
const [jump] = analyseDemo(readFileSync('jumps.dem')).jumps;
console.log(simulate(jump.run).frames, core.simulate === simulate, demos.analyseDemo === analyseDemo);`,
);
assert.equal(asUser('node demo.js').trim(), `${jumps[0].airFrames + 1} true true`);

asUser('npx wishdir figure ducktap --set Game=CS16 --set hold=1 -o tap.svg');
assert.match(String(read('tap.svg')), /21 frames of flight at 240 u\/s/);
assert.doesNotMatch(String(read('tap.svg')), /localhost/);
asUser('npx wishdir figure ducktap --set "fps=125&hold=3" --site guides.example/moves -o tap.svg');
assert.match(
  String(read('tap.svg')),
  /125 fps<.*https:\/\/guides.example\/moves\/figures\/ducktap\/\?hold=3&amp;msec=8/,
);
for (const [spelling, answer] of [
  ['help', /wishdir \[serve\]/],
  ['help figure', /--set NAME=VALUE/],
  ['figure list', /^ducktap /m],
  ['-v', /^\d+\.\d+/],
] as const) {
  assert.match(asUser(`npx wishdir ${spelling}`), answer);
}
asUser('npx wishdir figure tunnel --set action=crawl --set theme=dark -o tunnel.png');
assert.equal(read('tunnel.png').toString('latin1', 1, 4), 'PNG');

for (const [mistake, message] of [
  ['figure ducktap --set hold=999 -o x.png', /runs from 1 to 500/],
  ['figure nothing -o x.png', /no figure "nothing".*--list/],
  ['figure ducktap hold=3 -o x.png', /--set before each value/],
  ['figure ducktap -o nowhere/x.svg', /^nowhere\/x.svg: no such file or directory/],
  ['simulate jumps.dem', /This is a CS 1.6 or Half-Life demo/],
  ['demo run.json', /not a demo/],
  ['simulat run.json', /no command "simulat"/],
] as const) {
  const { status, stderr } = spawnSync(`npx wishdir ${mistake}`, { cwd: folder, shell: true, encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, message);
  assert.doesNotMatch(stderr, /\n\s+at /);
}

writeFileSync(
  join(folder, 'game.ts'),
  `import { simulate, type Run } from 'wishdir';
const run: Run = { version: 1, game: 'vq3', world: [], start: { origin: [0, 0, 0] }, commands: [{ msec: 8, frames: 3 }] };
// @ts-expect-error The types are real, not "any".
const wrong: string = simulate(run).frames;
console.log(wrong);`,
);
asUser(`node "${resolve('node_modules/typescript/bin/tsc')}" --strict --module nodenext game.ts`);
assert.equal(asUser('node game.js').trim(), '3');

const server = spawn(join(folder, 'node_modules/.bin/wishdir'), ['serve', '--port', '0'], { cwd: folder });
try {
  const [address] = /http\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
  for (const path of ['', 'ducking', 'embed/ducktap/', 'thumbnails/ducktap.svg', 'figures/index.json', 'search.json'])
    assert((await fetch(`${address}${path}`)).ok, path);
  const named = (await (await fetch(`${address}strafing/`)).text()).match(/_astro\/[\w.-]+/g);
  assert(named);
  for (const path of named) assert((await fetch(`${address}${path}`)).ok, path);
  // The package holds no figure's picture, so these come from the server's threads.
  for (const path of ['figures/ducktap.png', 'figures/duckjump.svg?game=tf2'])
    assert.match((await fetch(`${address}${path}`)).headers.get('Content-Type') ?? '', /^image/, path);
  assert.match(await (await fetch(`${address}figures/ducktap/?game=cs16&hold=1`)).text(), /ducktap\.png\?/);
} finally {
  server.kill();
}

rmSync(folder, { recursive: true });
console.log('The packed package installs and works.');
