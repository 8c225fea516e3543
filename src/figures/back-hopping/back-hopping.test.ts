import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { headlineOf, resultsOf } from '../testing.ts';
import autoDuck from './auto-duck.tsx';
import backHop from './back-hop.tsx';
import brakeDirection from './brake-direction.tsx';
import hopStyles from './hop-styles.tsx';
import jumpBoost from './jump-boost.tsx';

describe('back-hop', () => {
  test('the excess doubles at each perfect hop', () => {
    const { firstExcess, secondExcess, thirdExcess, last } = resultsOf(backHop);
    expect([firstExcess, secondExcess, thirdExcess, last].map(Math.round)).toEqual([143, 286, 572, 2497]);
  });

  test('hops three ticks late still gain, and six do not', () => {
    expect(headlineOf(backHop, { late: 3 }).success).toBe(true);
    expect(headlineOf(backHop, { late: 6 }).success).toBe(false);
  });

  test('facing forwards, no timing beats the cap', () => {
    for (const late of [0, 1, 5, 30])
      for (const stance of ['ducked', 'standing']) {
        const { second, third, fourth, last, cap } = resultsOf(backHop, { facing: 'forwards', late, stance });
        expect(Math.max(second, third, fourth, last)).toBeLessThan(cap + 1e-6);
      }
  });
});

describe('jump-boost', () => {
  test.each([
    ['walking', 150, 225, 225],
    ['running', 190, 285, 285],
    ['sprinting', 320, 352, 352],
    ['ducked', 63.33, 69.66, 209],
  ])('%s at %d leaves at %d, under a cap of %d', (gait, speed, after, cap) => {
    expect(resultsOf(jumpBoost, { gait, speed })).toMatchObject({
      after: expect.closeTo(after, 1),
      cap: expect.closeTo(cap),
    });
  });

  test('the boost is whole, then cut, then nothing, then a brake', () => {
    const verdicts = [190, 191, 285, 286].map((speed) => headlineOf(jumpBoost, { speed }).verdict);
    expect(verdicts).toEqual([/whole/, /cut short/, /nothing/, /brake/].map((words) => expect.stringMatching(words)));
  });

  test('the 2004 boost has no cap', () => {
    expect(resultsOf(jumpBoost, { speed: 400, capped: 'off' }).after).toBeCloseTo(495);
  });
});

test.each([
  [0, 'off', 209],
  [180, 'off', 495],
  [0, 'on', 495],
  [180, 'on', 209],
])('brake-direction: looking %d° away with S %s leaves %d', (look, back, after) => {
  expect(resultsOf(brakeDirection, { look, back }).after).toBeCloseTo(after);
});

test('hop-styles: ABH beats AFH, which beats ASH until its tap grows long', () => {
  for (const stance of ['ducked', 'standing']) {
    const { abh, afh, ash } = resultsOf(hopStyles, { stance });
    expect([abh > afh, afh > ash, ash > 900]).toEqual([true, true, true]);
    expect(resultsOf(hopStyles, { stance, tap: 12 }).afh).toBeLessThan(ash);
  }
});

describe('auto-duck', () => {
  test('the feet rise 36 more than the eyes', () => {
    expect(resultsOf(autoDuck)).toMatchObject({
      feetRise: expect.closeTo(56.14, 1),
      eyeRise: expect.closeTo(20.14, 1),
    });
  });

  test('a plain jump clears every ledge up to 56, and one from a crouch up to 21', () => {
    for (const height of range(1, 101)) {
      expect(resultsOf(autoDuck, { height }).made, `${height}`).toBe(height <= 56);
      expect(resultsOf(autoDuck, { height, crouched: 'on' }).made, `${height} crouched`).toBe(height <= 21);
    }
  });
});
