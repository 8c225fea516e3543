import { expect, test } from 'vitest';
import { Recorder } from '../../techniques/recorder.ts';
import { oneByOne } from '../edit/commands.ts';
import { TEMPLATES } from '../templates.ts';
import { runTable } from './table.ts';
import { FLAGS, tapeOf } from './tape.ts';
import { buckets, stretches } from './thin.ts';

test.each(Object.keys(TEMPLATES))('the frames of “%s” are those that a figure would record', (name) => {
  const tape = tapeOf(TEMPLATES[name]().run);
  const recorder = new Recorder(tape.game, tape.run);
  for (const command of oneByOne(tape.run.commands)) recorder.step(command);
  const results = ({ frames }) => frames.map(({ command: _, ...result }) => result);
  expect(results(tape)).toEqual(results(recorder.take));
});

const { run } = TEMPLATES['Empty floor']();

test('a press of one frame still shows among 100,000', () => {
  const tape = tapeOf({
    ...run,
    commands: [
      { msec: 10, frames: 54_321 },
      { msec: 10, jump: true },
      { msec: 10, frames: 45_678 },
    ],
  });
  expect(stretches(tape, buckets([1, 100_000], 100), FLAGS.jump)).toEqual([{ first: 54_001, last: 55_000 }]);
});

test('the table holds each command beside its result', () => {
  const { columns, rows } = runTable(
    tapeOf({
      ...run,
      commands: [
        { msec: 10, frames: 2 },
        { msec: 8, yaw: 12.5, jump: true },
      ],
    }),
    undefined,
  );
  const row = Object.fromEntries(columns.map((name, index) => [name, rows[3][index]]));
  expect(rows).toHaveLength(4);
  expect(row).toMatchObject({ frame: 3, time: 0.028, msec: 8, yaw: 12.5, jump: 1, duck: 0, onGround: 0 });
});
