import { pairs } from 'd3-array';
import { expect, test } from 'vitest';
import { hl2 } from '../movement/games/index.ts';
import { Recorder } from '../recording/recorder.ts';
import { backHopper } from './back-hop.ts';
import { FLOOR, resting } from './course.ts';

function hop(plan) {
  const recorder = new Recorder(hl2, { world: [FLOOR], start: resting(hl2) });
  const pilot = backHopper({ game: hl2, msec: 15, jumps: 5, ...plan });
  recorder.play(260, () => pilot(recorder.simulation));
  return recorder.recording.frames;
}

const takeOffs = (plan) => hop(plan).flatMap(({ command, speed }) => (command.jump ? Math.round(speed) : []));

test('back hops reach the recorded speeds, ducked and standing', () => {
  expect(takeOffs({})).toEqual([352, 495, 781, 1353, 2497]);
  expect(takeOffs({ ducked: false })).toEqual([352, 419, 553, 821, 1357]);
});

test('plain hops are held to the cap', () => {
  expect(takeOffs({ style: 'forwards', ducked: false })).toEqual([352, 285, 285, 285, 285]);
});

test.each(['afh', 'ash'])('%s gains on every hop, though less than a back hop', (style) => {
  const speeds = takeOffs({ style });
  for (const [before, after] of pairs(speeds)) expect(after).toBeGreaterThan(1.3 * before);
  expect(speeds.at(-1)).toBeLessThan(2497);
});

test('three late ticks leave a ducked hopper gaining, and a standing one losing', () => {
  expect(takeOffs({ late: 3 }).at(-1)).toBeGreaterThan(352);
  expect(takeOffs({ late: 3, ducked: false }).at(-1)).toBeLessThan(352);
});

test.each(['abh', 'afh', 'ash'])('the view of %s never snaps', (style) => {
  for (const [before, after] of pairs(hop({ style }).slice(1)))
    expect(Math.abs(after.command.yaw - before.command.yaw)).toBeLessThan(14);
});
