import { expect, test } from 'vitest';
import { cs16, halfLife } from '../movement/games/index.ts';
import { Recorder } from '../recording/recorder.ts';
import { columnOf } from '../recording/recording.ts';
import { block, FLOOR, resting } from './course.ts';
import { duckbugger, jumpbugger, unduckFindsGround } from './fall-bugs.ts';

function landingSpeed(game, setup, pilot) {
  const recorder = new Recorder(game, setup);
  const landing = recorder.play(
    500,
    () => pilot(recorder.simulation),
    ({ onGround }) => onGround,
  );
  expect(landing.onGround).toBe(true);
  return columnOf(recorder.recording, landing, 'landingSpeed');
}

test.each([halfLife, cs16])('in $name the jumpbugger takes a window if there is one, and lands hard if not', (game) => {
  const from = (floor) =>
    landingSpeed(game, { world: [FLOOR], start: resting(game, { floor, ducked: true }) }, jumpbugger(10));
  expect(from(419)).toBeLessThan(280);
  expect(from(420)).toBeGreaterThan(800);
});

test('letting go finds ground while rising at 180, but not at 180.01', () => {
  const finds = (rise) =>
    unduckFindsGround(
      halfLife.start({ world: [FLOOR], start: { origin: [0, 0, 37], velocity: [0, 0, rise], ducked: true } }),
      10,
    );
  expect([finds(180), finds(180.01)]).toEqual([true, false]);
});

test('the duckbugger starts the fall afresh on a slope', () => {
  const world = [{ ...block([-128, 128], [0, 192]), cut: [[0.6, 0, 0.8, 76.8]] }, FLOOR];
  const start = { origin: [-80, 0, 269], velocity: [400, 0, -540], ducked: true };
  expect(landingSpeed(halfLife, { world, start }, duckbugger(10))).toBeLessThan(450);
  expect(landingSpeed(halfLife, { world, start }, () => ({ msec: 10 }))).toBeGreaterThan(650);
});
