import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../movement/games/index.ts';
import { FLOOR, resting } from './course.ts';
import { pushAt } from './hands.ts';
import { gainZone, nextPush, speedAfter } from './push.ts';

const situations = fc.record({
  speed: fc.integer({ min: 120, max: 900 }),
  msec: fc.integer({ min: 4, max: 16 }),
  keys: fc.constantFrom('diagonal', 'side', 'forward'),
  height: fc.constantFrom(0, 500),
  ducked: fc.boolean(),
  buttons: fc.record({ jump: fc.boolean(), duck: fc.boolean() }),
});

describe.each(GAMES)('in $name', (game) => {
  function prepared({ speed, msec, keys, height, ducked }) {
    // A slide that begins in this frame multiplies the speed after the push.
    const settings = { slideMinSpeed: 9999 };
    const sim = game.start({ settings, world: [FLOOR], start: resting(game, { speed, floor: height, ducked }) });
    sim.step({ msec, duck: ducked });
    return { sim, hands: { game, msec, keys } };
  }

  test('the predicted speed is that of a real step, at every angle, ducked and jumping', () => {
    // Quake III rounds each component of the velocity to a whole number.
    const rounding = game.frame.roundsVelocity ? Math.SQRT1_2 + 0.01 : 1e-6;
    const property = fc.property(situations, (situation) => {
      const { sim, hands } = prepared(situation);
      const push = nextPush(hands, sim, situation.buttons);
      for (let angle = 0; angle <= 180; angle += 7.5) {
        const real = sim.copy();
        real.step(pushAt(hands, sim, 1, angle, situation.buttons));
        expect(Math.abs(real.player.velocity.horizontalLength() - speedAfter(push, angle))).toBeLessThan(rounding);
      }
    });
    fc.assert(property, { seed: 30 });
  });

  test('in the air no angle beats the best one, and just those in the zone gain', () => {
    const property = fc.property(situations, (situation) => {
      fc.pre(situation.keys !== 'forward');
      const { sim, hands } = prepared({ ...situation, height: 500 });
      const push = nextPush(hands, sim, situation.buttons);
      const { from, best, to } = gainZone(push);
      // Quake III cuts the view to steps, which moves the wish off the best angle by a hair.
      const most = Math.max(speedAfter(push, best), speedAfter(push, best + 0.01)) + 0.02;
      for (let angle = 0.25; angle < 180; angle += 0.5) {
        expect(speedAfter(push, angle)).toBeLessThanOrEqual(most);
        if (Math.min(Math.abs(angle - from), Math.abs(angle - to)) < 0.01) continue;
        expect(speedAfter(push, angle) > push.speed + 1e-9, `${angle}°`).toBe(angle > from && angle < to);
      }
    });
    fc.assert(property, { seed: 30, numRuns: 25 });
  });
});
