import { expect, it } from 'vitest';
import { cs16, halfLife, simulate, vq3, washoi } from '../movement/index.ts';
import { recordingsOf } from '../movement/testing/recordings.ts';
import { box, FLOOR, runOf } from '../movement/testing/runs.ts';
import { frameAlongside } from './alongside.ts';
import { missilePaths } from './missile-paths.ts';
import { recordMeasured, recordRun } from './record-run.ts';
import { Recorder } from './recorder.ts';
import { columnOf, frameAt } from './recording.ts';

const HOPS = runOf(cs16, [
  { msec: 10, forward: 400, jump: true },
  { msec: 10, forward: 400, duck: true, frames: 299 },
]);

it('has the same frames from a whole run as from a recorder, and the columns that `simulate` gives', () => {
  const recording = recordRun(cs16, HOPS);
  const recorder = new Recorder(cs16, HOPS);
  for (const command of HOPS.commands) recorder.play(command.frames ?? 1, command);
  expect(recorder.recording.frames).toEqual(recording.frames);
  const rows = recording.frames
    .slice(1)
    .flatMap((frame) => cs16.columns.map((name) => columnOf(recording, frame, name)));
  expect(rows).toEqual([...simulate(HOPS).data]);
});

it('can be cut short, with a run that plays just the frames that are left', () => {
  const cut = recordRun(cs16, HOPS).upTo(40);
  expect(cut.frames).toHaveLength(41);
  expect(recordRun(cs16, cut.run).frames.map(({ x, z }) => [x, z])).toEqual(cut.frames.map(({ x, z }) => [x, z]));
});

it('refuses a column that the game lacks', () => {
  expect(() => recordRun(cs16, HOPS).column('stamna')).toThrow('CS 1.6 has no column "stamna".');
});

it('reads and resumes a long recording anywhere', () => {
  const run = runOf(cs16, [{ msec: 10, forward: 400, frames: 25_000 }]);
  const recording = recordRun(cs16, run);
  for (const index of [24_999, 3, 12_345, 25_000]) {
    const { x } = frameAt(recording, index);
    expect(x).toBe(simulate(run).data[(index - 1) * cs16.columns.length]);
    expect(recording.resume(index).player.origin.x).toBe(x);
  }
});

it('gives frames the box that solids really meet', () => {
  const heightBy = (rules) => {
    const { feet, top } = frameAt(
      recordRun(washoi, runOf(washoi, [{ msec: 8, duck: true }], { settings: { rules } })),
      1,
    );
    return top - feet;
  };
  expect([heightBy('manual'), heightBy('code')]).toEqual([32, 64]);
});

it('holds what a real game did, and not what the core would', () => {
  const [{ expected, ...run }] = recordingsOf('half-life');
  const measured = recordMeasured(halfLife, { ...run, settings: { gravity: 1 } }, expected);
  expect(measured.frames.slice(1).map(({ x, y, z }) => [x, y, z])).toEqual(expected.rows.map((row) => row.slice(0, 3)));
  expect(frameAt(measured, 5).eye).toBeCloseTo(frameAt(recordRun(halfLife, run), 5).eye, 1);
});

it('lines up recordings of different frame rates by time', () => {
  const quick = recordRun(cs16, runOf(cs16, [{ msec: 4, frames: 100 }]));
  const slow = recordRun(cs16, HOPS);
  expect([0, 1, 2, 300].map((index) => frameAlongside(quick, frameAt(slow, index)).index)).toEqual([0, 2, 5, 100]);
});

it('lines up frames of no length one by one', () => {
  const recording = recordRun(cs16, runOf(cs16, [{ msec: 0, frames: 3 }]));
  expect(recording.frames.map((frame) => frameAlongside(recording, frame).index)).toEqual([0, 1, 2, 3]);
});

it('follows a missile from the muzzle to its blast', () => {
  const world = [FLOOR, box([100, -99, 0], [200, 99, 99])];
  const recording = recordRun(
    vq3,
    runOf(
      vq3,
      [
        { msec: 10, fire: 'rocket' },
        { msec: 10, frames: 30 },
      ],
      { world },
    ),
  );
  const [{ missile, places }, ...others] = missilePaths(recording);
  expect(places.map(({ frame, at }) => [frame, at.x])).toEqual([
    [1, 14],
    [5, 99],
  ]);
  expect(frameAt(recording, 5).vx).toBe(missile.push.x);
  expect(others).toEqual([]);
});
