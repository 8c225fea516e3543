import { expect, test } from 'vitest';
import { cs16 } from '../movement/games/index.ts';
import { flightsOf } from '../recording/flights.ts';
import { Recorder } from '../recording/recorder.ts';
import { FLOOR, resting } from './course.ts';
import { jumpStats } from './jump-stats.ts';

function jump(inputOn, keys) {
  const recorder = new Recorder(cs16, { world: [FLOOR], start: resting(cs16, { speed: 250 }) });
  recorder.play(100, ({ index }) => ({ msec: 10, jump: index === 0, ...inputOn(index) }));
  const [flight] = flightsOf(recorder.recording);
  return { ...jumpStats(cs16, recorder.recording, flight, keys), flight };
}

test('distance ends where the feet meet the floor, part of the way through the landing frame', () => {
  const { distance, flight } = jump((index) => ({ duck: index > 30 }));
  const seconds = Math.sqrt((2 * 45) / 800) + Math.sqrt((2 * (45 + 18)) / 800);
  expect(distance).toBeCloseTo(32 + 250 * Math.min(seconds, flight.time), 1);
  const { travel, flight: plain } = jump(() => ({}));
  expect(travel).toBeLessThanOrEqual(plain.landing.x);
});

test('a strafe needs a turn and one key, unless the player strafes with forward held', () => {
  const swerve = (index) => ({ yaw: index + 1, side: index < 30 ? -400 : 400 });
  expect(jump(swerve).strafes).toBe(2);
  expect(jump((index) => ({ ...swerve(index), yaw: 0 }))).toMatchObject({ strafes: 0, sync: 0 });
  expect(jump((index) => ({ ...swerve(index), forward: 400 })).strafes).toBe(0);
  expect(jump((index) => ({ ...swerve(index), forward: 400 }), 'diagonal').strafes).toBe(2);
});

test('gain is measured to the highest speed, and sync over the frames with a key down', () => {
  const inputOn = (index) =>
    index < 20 ? { yaw: index + 1, side: -400 } : { yaw: 20, forward: index < 30 ? -400 : 0 };
  const { gain, maxSpeed, sync, flight } = jump(inputOn);
  expect(flight.landing.speed).toBeLessThan(250);
  expect(gain).toBeGreaterThan(5);
  expect(gain).toBeCloseTo(maxSpeed - 250);
  expect(sync).toBe(0.66);
});
