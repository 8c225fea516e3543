import { pairs } from 'd3-array';
import { expect, test } from 'vitest';
import { tf2 } from '../movement/games/index.ts';
import { apexOf } from '../recording/frame.ts';
import { Recorder } from '../recording/recorder.ts';
import { FLOOR, resting } from './course.ts';
import { rocketJumper, USUAL_JUMP_FRAME } from './rocket-jump.ts';

function fly(plan) {
  const recorder = new Recorder(tf2, { world: [FLOOR], start: resting(tf2) });
  const pilot = rocketJumper({ game: tf2, msec: 15, ...plan });
  recorder.play(
    400,
    () => pilot(recorder.simulation),
    ({ index, onGround }) => onGround && index > USUAL_JUMP_FRAME + 10,
  );
  return recorder.recording.frames;
}

test.each([
  ['stand', 0, 108.32],
  ['duck', 0, 218.5],
  ['jump', 0, 344.28],
  ['jump', -3, 376.4],
  ['crouch-jump', 0, 559.59],
  ['crouch-jump', -2, 605.07],
  ['ctap', 0, 600.02],
  ['ctap', -2, 635.62],
])('%s, fired %d ticks after the jump, rises the measured %d', (legs, delay, rise) => {
  expect(apexOf(fly({ legs, delay, tapMsec: 15 })).feet - tf2.restGap).toBeCloseTo(rise, 1);
});

test('a traveller who strafes goes far and stays near the line, with a view that never snaps', () => {
  const frames = fly({ travels: true, strafes: true, pitch: 65 });
  expect(frames.at(-1).x).toBeGreaterThan(1100);
  expect(Math.max(...frames.map(({ y }) => Math.abs(y)))).toBeLessThan(64);
  for (const [{ command: before }, { command: after }] of pairs(frames.slice(1)))
    expect(Math.hypot(after.yaw - before.yaw, after.pitch - before.pitch)).toBeLessThan(15);
});
