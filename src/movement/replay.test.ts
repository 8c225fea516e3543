import { expect, it } from 'vitest';
import { CommandTable } from './command-table.ts';
import { cs16, simulate } from './index.ts';
import { Playback, replay } from './replay.ts';
import { runOf } from './testing/runs.ts';

const RUN = runOf(cs16, [
  { msec: 10, frames: 5, forward: 400 },
  { msec: 10, frames: 0, duck: true },
  { msec: 10, jump: true },
]);

it('gives a row for each frame, and none for a command of no frames', () => {
  const { frames, data } = replay(cs16, RUN);
  expect([frames, data.length]).toEqual([6, 6 * cs16.columns.length]);
});

it('plays the same rows in instalments', () => {
  const playback = new Playback(cs16, RUN);
  const piece = new Float64Array(4 * cs16.columns.length);
  const pieces = [1, 2, 3].map(() => [...piece.subarray(0, playback.fill(piece) * cs16.columns.length)]);
  expect(pieces.flat()).toEqual([...replay(cs16, RUN).data]);
  expect(pieces[2]).toEqual([]);
});

it('plays the same rows from a run that is too long for the table of commands', () => {
  const idle = Array(new CommandTable().room).fill({ msec: 10, frames: 0 });
  expect(simulate({ ...RUN, commands: [...idle, ...RUN.commands] })).toEqual(simulate(RUN));
});
