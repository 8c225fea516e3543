import { expect, onTestFinished, test, vi } from 'vitest';
import { Recorder } from '../../recording/recorder.ts';
import { oneByOne } from '../edit/commands.ts';
import { TEMPLATES } from '../templates.ts';
import { runTable } from './table.ts';
import { FLAGS, startTape, tapeOf } from './tape.ts';
import { buckets, stretches } from './thin.ts';

test.each(Object.keys(TEMPLATES))('the frames of “%s” are those that a figure would record', (name) => {
  const tape = tapeOf(TEMPLATES[name]().run);
  const recorder = new Recorder(tape.game, tape.run);
  for (const command of oneByOne(tape.run.commands)) recorder.step(command);
  const results = ({ frames }) => frames.map(({ command: _, ...result }) => result);
  expect(results(tape)).toEqual(results(recorder.recording));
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

/** Makes each look at the clock take this long. */
function slowClock(msec) {
  let now = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => (now += msec));
  onTestFinished(() => spy.mockRestore());
}

test('a replay in stretches has all its input from the first, and ends as one in a single go', () => {
  const hops = TEMPLATES['Bunny hops']().run;
  const whole = tapeOf(hops);
  slowClock(60);
  const playOn = startTape(hops);
  let tape = playOn(100);
  expect(tape).toMatchObject({ unfinished: true, last: whole.last, yaw: whole.yaw });
  while (tape.unfinished) tape = playOn(100);
  expect(tape).toMatchObject({ rows: whole.rows, flags: whole.flags, problem: undefined });
  expect(tape.resume(77).player.origin.x).toBe(whole.frames[77].x);
});

test('a run that is too slow, or starts inside a brush, gives a tape that names the problem', () => {
  expect(tapeOf({ ...run, start: { origin: [0, 0, 0] } }).problem).toContain('inside world[0]');
  slowClock(300);
  const tape = tapeOf({ ...run, commands: [{ msec: 10, frames: 10_000 }] });
  expect(tape).toMatchObject({ unfinished: false, played: 16, problem: expect.stringContaining('limit is 10 s') });
});
