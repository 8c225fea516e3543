import { cross, greatest, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { evaluated, headlineOf, resultsOf } from '../testing.ts';
import blastPush from './blast-push.tsx';
import ctap from './ctap.tsx';
import rocketGap from './rocket-gap.tsx';
import soldierJump from './soldier-jump.tsx';

describe('soldier-jump', () => {
  test('the four soldiers reach the measured heights', () => {
    const { plain, ducked, jumped, both, plainDamage, damage } = resultsOf(soldierJump);
    expect([plain, ducked, jumped, both]).toEqual([108.32, 218.5, 344.28, 559.59].map((u) => expect.closeTo(u, 1)));
    expect([plainDamage, damage]).toEqual([86, 46]);
  });

  test('two ticks early is best, three is before the duck, and four before the jump', () => {
    expect(greatest(range(-12, 41), (delay) => resultsOf(soldierJump, { delay }).both)).toBe(-2);
    expect(headlineOf(soldierJump, { delay: -3 }).verdict).toContain('before the duck');
    expect(headlineOf(soldierJump, { delay: -4 }).verdict).toContain('cannot jump');
  });

  test('every flight has reached its top by the end of the run', () => {
    for (const delay of range(-12, 41))
      for (const { top, recording } of evaluated(soldierJump, { delay }).outcome.soldiers)
        expect(top.index, `${delay}`).toBeLessThan(recording.last);
  });
});

describe('blast-push', () => {
  const under = { across: 0, up: -40 };

  test('a duck multiplies the push by 82/55, for the same damage', () => {
    const [standing, ducked] = [resultsOf(blastPush, { ...under, ducked: 'off' }), resultsOf(blastPush, under)];
    expect(ducked.push / standing.push).toBeCloseTo(82 / 55);
    expect(ducked.damage).toBe(standing.damage);
  });

  test('it has half of its strength at 120 units, and none at 122', () => {
    expect(resultsOf(blastPush, { across: 0, up: -120 }).damage).toBe(27);
    expect(resultsOf(blastPush, { across: 0, up: -122 }).push).toBe(0);
  });

  test('on the ground, a blast at the feet lifts and one to the side does not', () => {
    const standing = { up: 0, airborne: 'off', ducked: 'off' };
    expect(resultsOf(blastPush, { ...standing, across: 0 }).lifted).toBe(true);
    expect(resultsOf(blastPush, { ...standing, across: -90 }).lifted).toBe(false);
  });

  test('the plate never shields or catches the player', () => {
    for (const [across, up] of cross([-60, -25, -24, -23, 0, 10, 24, 40], [-60, -4, -2, 0, 2, 30, 60, 62, 70, 82, 90]))
      for (const [airborne, ducked] of cross(['on', 'off'], ['on', 'off'])) {
        const { results, blast } = evaluated(blastPush, { across, up, airborne, ducked }).outcome;
        const where = `${across}, ${up}, ${airborne}, ${ducked}`;
        expect(results.push, where).toBeGreaterThan(0);
        expect(blast.frame.onGround, where).toBe(airborne === 'off');
      }
  });
});

describe('ctap', () => {
  test('the hull hangs 20 lower for five ticks', () => {
    // A tap of one tick was measured at 600.02. This longer one has begun to lower the launcher.
    expect(resultsOf(ctap)).toMatchObject({ lowTicks: 5, drop: expect.closeTo(20), ctap: expect.closeTo(599.88, 1) });
  });

  test('it beats a crouch jump just when the blast comes in those ticks', () => {
    expect(range(-3, 5).filter((delay) => headlineOf(ctap, { delay }).success)).toEqual([-2, -1, 0, 1, 2]);
  });
});

describe('rocket-gap', () => {
  test('the default aim crosses, and is within 1% of the best', () => {
    const { made, reach } = resultsOf(rocketGap);
    expect(made).toBe(true);
    for (const pitch of range(25, 90)) expect(resultsOf(rocketGap, { pitch }).reach).toBeLessThan(1.01 * reach);
  });

  test('steep and flat aims fall short, and a very flat one gives no push', () => {
    expect([89, 45].map((pitch) => resultsOf(rocketGap, { pitch }).made)).toEqual([false, false]);
    expect(headlineOf(rocketGap, { pitch: 30 }).verdict).toContain('too flat');
  });

  test('the reach is the widest gap that is crossed, to within a tick’s travel', () => {
    for (const pitch of [0, 45, 65, 89]) {
      const { reach } = resultsOf(rocketGap, { pitch });
      expect(resultsOf(rocketGap, { pitch, gap: reach - 10 }).made).toBe(true);
      expect(resultsOf(rocketGap, { pitch, gap: reach + 10 }).made).toBe(false);
    }
  });
});
