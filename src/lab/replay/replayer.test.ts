import { expect, onTestFinished, test, vi } from 'vitest';
import { Recorder } from '../../recording/recorder.ts';
import { oneByOne } from '../edit/commands.ts';
import { TEMPLATES } from '../templates.ts';
import { FLAGS } from './flags.ts';
import { replayWhole, startReplay } from './replayer.ts';
import { runTable } from './table.ts';
import { buckets, stretches } from './thin.ts';

test.each(Object.keys(TEMPLATES))('the frames of “%s” are those that a figure would record', (name) => {
  const { recording } = replayWhole(TEMPLATES[name]().run);
  const recorder = new Recorder(recording.game, recording.run);
  for (const command of oneByOne(recording.run.commands)) recorder.step(command);
  const results = ({ frames }) => frames.map(({ command: _, ...result }) => result);
  expect(results(recording)).toEqual(results(recorder.recording));
});

const { run } = TEMPLATES['Empty floor']();

test('a press of one frame still shows among 100,000', () => {
  const { flags } = replayWhole({
    ...run,
    commands: [
      { msec: 10, frames: 54_321 },
      { msec: 10, jump: true },
      { msec: 10, frames: 45_678 },
    ],
  });
  expect(stretches(flags, buckets([1, 100_000], 100), FLAGS.jump)).toEqual([{ first: 54_001, last: 55_000 }]);
});

test('the table holds each command beside its result', () => {
  const { columns, rows } = runTable(
    replayWhole({
      ...run,
      commands: [
        { msec: 10, frames: 2 },
        { msec: 8, yaw: 12.5, jump: true },
      ],
    }).recording,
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
  const whole = replayWhole(hops);
  slowClock(60);
  const playOn = startReplay(hops);
  let replayed = playOn(100);
  const input = ({ recording }) => recording.frames.map(({ time, command }) => [time, command]);
  expect(replayed.unfinished).toBe(true);
  expect(input(replayed)).toEqual(input(whole));
  while (replayed.unfinished) replayed = playOn(100);
  expect(replayed).toMatchObject({ flags: whole.flags, problem: undefined });
  expect(replayed.recording.frames).toEqual(whole.recording.frames);
  expect(replayed.recording.resume(77).player.origin.x).toBe(whole.recording.frames[77].x);
});

test('a run that is too slow, or starts inside a brush, is replayed with a notice of the problem', () => {
  expect(replayWhole({ ...run, start: { origin: [0, 0, 0] } }).problem).toContain('inside world[0]');
  slowClock(300);
  const replayed = replayWhole({ ...run, commands: [{ msec: 10, frames: 10_000 }] });
  expect(replayed).toMatchObject({ unfinished: false, played: 16, problem: expect.stringContaining('limit is 10 s') });
});
