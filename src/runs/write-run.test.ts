import { expect, test } from 'vitest';
import { simulate } from '../movement/index.ts';
import { readRun } from './read-run.ts';
import { writeRun } from './write-run.ts';

const run = {
  version: 1,
  name: 'a "quoted"\nname',
  game: 'half-life',
  world: [
    {
      box: [
        [-512, -512, -64],
        [512, 512, 0],
      ],
    },
  ],
  start: { origin: [0, 0, 36.03125] },
  commands: [
    { msec: 10, forward: 400, yaw: 1 / 3 },
    { yaw: 1 / 3, forward: 400, msec: 10, duck: false, frames: 4 },
    { msec: 0, duck: true },
    { msec: 10, forward: 400, yaw: 1 / 3 },
  ],
};

test('equal neighbouring commands merge, however they were spelt', () => {
  expect(JSON.parse(writeRun(run)).commands).toEqual([
    { frames: 5, msec: 10, forward: 400, yaw: 1 / 3 },
    { frames: 1, msec: 0, duck: true },
    { frames: 1, msec: 10, forward: 400, yaw: 1 / 3 },
  ]);
});

test('a written run reads back and replays to the same frames', () => {
  const read = readRun(new TextEncoder().encode(writeRun(run))).run;
  expect(read.name).toBe(run.name);
  expect(simulate(read)).toEqual(simulate(run));
});
