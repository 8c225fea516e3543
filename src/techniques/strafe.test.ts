import { randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { cs16, halfLife } from '../movement/games/index.ts';
import { flightsOf } from '../recording/flights.ts';
import { Recorder } from '../recording/recorder.ts';
import { FLOOR, resting } from './course.ts';
import { hopping, timedJumps } from './hop.ts';
import { efficiency, jumpStats } from './jump-stats.ts';
import { alternating, bestStrafer, circling, steadyMouse, swaying, withSync } from './strafe.ts';

function fly(game, speed, frames, pilot) {
  const recorder = new Recorder(game, { world: [FLOOR], start: resting(game, { speed }) });
  recorder.play(frames, () => pilot(recorder.simulation));
  return recorder;
}

const firstJump = ({ recording }) => jumpStats(cs16, recording, flightsOf(recording)[0]);
const sideKeys = { game: cs16, msec: 10, keys: 'side' };

test('ideal strafing in CS 1.6 adds 875 to the square of the speed on every frame', () => {
  // The gain leaves out the last of the 67 frames, which lands.
  const { prestrafe, gain, sync, strafes } = firstJump(
    fly(cs16, 250, 70, hopping(timedJumps(), bestStrafer(sideKeys, alternating(67 / 4)))),
  );
  expect([(prestrafe + gain) ** 2 - prestrafe ** 2, sync, strafes]).toEqual([expect.closeTo(66 * 875), 1, 4]);
});

test.each([
  [cs16, 278.79],
  [halfLife, 498.16],
])('an ideal prestrafe in $name levels off at the known speed', (game, speed) => {
  expect(fly(game, 250, 600, bestStrafer({ game, msec: 10, keys: 'diagonal' }, circling())).last.speed).toBeCloseTo(
    speed,
    2,
  );
});

test('a player who lets go of the keys gains less, which a server’s sync does not see, and the same seed fumbles alike', () => {
  const jump = (sync) =>
    firstJump(
      fly(cs16, 250, 70, hopping(timedJumps(), withSync(bestStrafer(sideKeys, swaying(10)), sync, randomLcg(7)))),
    );
  expect(jump(0.6)).toEqual(jump(0.6));
  expect(jump(0.6).sync).toBe(1);
  expect(efficiency(jump(0.6), jump(1))).toBeCloseTo(0.65, 1);
});

test('a steady mouse turns the path at its own rate', () => {
  const { last } = fly(cs16, 250, 60, hopping(timedJumps(), steadyMouse(sideKeys, circling(), 100)));
  expect((Math.atan2(last.vy, last.vx) * 180) / Math.PI).toBeCloseTo(
    60 + (Math.asin(30 / last.speed) * 180) / Math.PI,
    3,
  );
});

test.each([0, 1, 3])('hopping %d frames late spends that many frames in friction', (late) => {
  const [first, second] = flightsOf(
    fly(
      halfLife,
      300,
      150,
      hopping(timedJumps(late), (_, buttons) => ({ msec: 10, ...buttons })),
    ).recording,
  );
  expect(second.takeOff.speed / first.landing.speed).toBeCloseTo(0.96 ** late, 6);
});
