import { expect, test } from 'vitest';
import { cpm, GAMES, vq3 } from '../movement/games/index.ts';
import { flightsOf } from '../recording/flights.ts';
import { Recorder } from '../recording/recorder.ts';
import { circleJumper } from './circle-jump.ts';
import { FLOOR, resting } from './course.ts';

function jump(game, plan) {
  const recorder = new Recorder(game, { world: [FLOOR], start: resting(game) });
  const pilot = circleJumper({ game, msec: 8, keys: 'diagonal' }, plan);
  const takeOff = recorder.play(plan.groundFrames, () => pilot(recorder.simulation));
  recorder.play(200, () => pilot(recorder.simulation));
  const flights = flightsOf(recorder.recording);
  return { takeOff, flights, landing: flights[0].landing };
}

const CLAMPED = GAMES.filter(({ ground }) => ground.clamped);
const FREE = GAMES.filter(({ ground }) => !ground.clamped);

test.each(CLAMPED)('in $name a turn on the ground gains nothing', (game) => {
  expect(jump(game, { groundFrames: 120 }).takeOff.speed).toBeCloseTo(game.ground.runSpeed);
});

test.each(FREE)('in $name a circle jump leaves the ground once, faster than a straight run', (game) => {
  const { takeOff, flights, landing } = jump(game, { groundFrames: 120 });
  expect(flights.map((flight) => flight.takeOff.index)).toEqual([121]);
  expect(takeOff.speed).toBeGreaterThan(jump(game, { groundFrames: 120, rate: 0 }).takeOff.speed + 10);
  expect(landing.speed).toBeGreaterThan(takeOff.speed);
});

test('sixty frames of best-angle turning land within 2 u/s of the recorded 552 in VQ3 and 619 in CPM', () => {
  const plan = { groundFrames: 60, bearing: -100 };
  expect(Math.abs(jump(vq3, plan).landing.speed - 552)).toBeLessThan(2);
  expect(Math.abs(jump(cpm, plan).landing.speed - 619)).toBeLessThan(2);
});

test('a jump to the right mirrors one to the left', () => {
  const [left, right] = [1, -1].map((side) => jump(vq3, { groundFrames: 60, rate: 300, side }).landing);
  expect([right.vx, -right.vy]).toEqual([left.vx, left.vy]);
});
