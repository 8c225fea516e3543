import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../drawing/geometry.ts';
import { cs16, halfLife, source } from '../../movement/games/index.ts';
import { headlineOf, outcomes, resultsOf } from '../testing.ts';
import ceilingBoost from './ceiling-boost.tsx';
import ceilingLimit from './ceiling-limit.tsx';
import { swimLimit, swimToLimit } from './parts/ceiling-run.ts';
import { landingGain } from './parts/landing-run.ts';
import { slidingSpeed } from './parts/launch-run.ts';
import rampLanding from './ramp-landing.tsx';
import rampLaunch from './ramp-launch.tsx';
import surf from './surf.tsx';
import surfBalance from './surf-balance.tsx';
import surfPushes from './surf-pushes.tsx';

const near = (value, digits = 1) => expect.closeTo(value, digits);
const ONE_IN_TWO = 26.565;

describe('a fall onto a downward ramp', () => {
  test.each(['source', 'half-life'])('turns 300 into 443 in %s, and gains nothing from one unit lower', (game) => {
    expect(resultsOf(rampLanding, { game })).toMatchObject({ struck: true, after: near(443, 0), fallSpeed: near(508) });
    expect(resultsOf(rampLanding, { game, drop: 66 })).toMatchObject({ struck: false, after: 300 });
  });

  test('gains what the formula says', () => {
    const { after, fallSpeed } = resultsOf(rampLanding);
    const [sin, cos] = [Math.sin(26.5 * DEGREE), Math.cos(26.5 * DEGREE)];
    expect(after).toBeCloseTo(300 * cos * cos + Number(fallSpeed) * sin * cos, 3);
  });

  test.each([
    [15, 70],
    [10, 54],
    [7.8125, 40],
  ])('with %f ms ticks boosts about %i in a hundred drops from 56 to 156', (msec, odds) => {
    const drops = Array.from({ length: 1000 }, (_, index) => 56 + index / 10);
    const boosts = drops.filter((drop) => landingGain({ game: source, drop, slope: ONE_IN_TWO, speed: 300, msec }) > 0);
    expect(Math.abs(boosts.length / 10 - odds)).toBeLessThan(3);
  });

  test('never boosts when a step is shorter than the ground layer', () => {
    expect(resultsOf(rampLanding, { msec: 4 }).odds).toBe(0);
  });
});

describe('a run at an upward ramp', () => {
  test('slides from 404 and not at 403, and a fast one never comes down', () => {
    expect(resultsOf(rampLaunch, { speed: 404 }).slides).toBe(true);
    expect(resultsOf(rampLaunch, { speed: 403 })).toMatchObject({ slides: false, airFrames: 0 });
    expect(resultsOf(rampLaunch)).toMatchObject({ slides: true, airFrames: 59 });
  });

  test.each([source, halfLife, cs16])('starts to slide at the speed that it states in $name', (game) => {
    for (const slope of [15, 22, 30]) {
      const speed = slidingSpeed(game, slope);
      expect(resultsOf(rampLaunch, { game: game.id, slope, speed: speed + 0.05 }).slides).toBe(true);
      expect(resultsOf(rampLaunch, { game: game.id, slope, speed: speed - 0.05 }).slides).toBe(false);
    }
  });

  test.each([320, 403, 404, 800])('at %i is shown beside one with the other outcome', (speed) => {
    const { runs, results } = outcomes(rampLaunch)({ speed });
    expect(runs.map(({ slides }) => slides)).toEqual([!results.slides, results.slides]);
  });

  test('made as a hop at 700 leaves 674 forwards and 333 upwards', () => {
    expect(resultsOf(rampLaunch, { speed: 700, slope: ONE_IN_TWO })).toMatchObject({
      hopSpeed: near(674, 0),
      hopRise: near(333, 0),
    });
  });
});

describe('surfing', () => {
  test.each(['source', 'cs16', 'half-life'])(
    'dives, speeds up and climbs out without touching ground in %s',
    (game) => {
      const { fell, groundFrames, top, climb } = resultsOf(surf, { game });
      expect({ fell, groundFrames }).toEqual({ fell: false, groundFrames: 0 });
      expect(top).toBeGreaterThan(550);
      expect(climb).toBeGreaterThan(0);
    },
  );

  test('needs a slope too steep to be ground', () => {
    expect(resultsOf(surf, { swoop: 0, slope: 45.58 }).groundFrames).toBe(0);
    expect(resultsOf(surf, { swoop: 0, slope: 45.57 }).groundFrames).toBeGreaterThan(0);
  });

  test('with forward held ends just as it does with no key', () => {
    expect(resultsOf(surf, { keys: 'none' }).fell).toBe(true);
    expect(resultsOf(surf, { keys: 'forward' })).toEqual(resultsOf(surf, { keys: 'none' }));
  });

  test('holds its height at 55° with 26 ms frames and not with 27', () => {
    expect(resultsOf(surfBalance, { msec: 26 }).climb).toBeGreaterThan(0);
    expect(resultsOf(surfBalance, { msec: 27 }).climb).toBeLessThan(0);
  });

  test.each([4, 15, 30])('settles on the push that balances gravity with %i ms frames', (msec) => {
    const { push, needed } = resultsOf(surfBalance, { msec });
    expect(push).toBeCloseTo(Number(needed), 3);
  });

  test('cannot climb out of the swoop at the stock air acceleration in Source', () => {
    expect(resultsOf(surf, { airAccelerate: 10 }).climb).toBeLessThan(-50);
  });
});

describe('a sloped ceiling', () => {
  test.each(['half-life', 'cs16'])('that rises 3 in 4 gives 119.2 from rest in %s', (game) => {
    expect(resultsOf(ceilingBoost, { game, slope: 36.87 })).toMatchObject({ speed: near(119.2), hits: 1 });
  });

  test('gives nothing when it is level or out of reach', () => {
    expect(resultsOf(ceilingBoost, { slope: 0 }).speed).toBe(0);
    expect(resultsOf(ceilingBoost, { headroom: 44 }).speed).toBeGreaterThan(0);
    expect(resultsOf(ceilingBoost, { headroom: 45 }).speed).toBe(0);
  });

  test.each([
    [20, 10, 202.6, 274.7],
    [20, 1, 265.6, 274.7],
    [10, 10, 238.1, 567.1],
    [10, 1, 500.5, 567.1],
  ])('under water at %i° and %i ms gives %f of an ideal %f', (slope, msec, speed, ideal) => {
    expect(resultsOf(ceilingLimit, { slope, msec })).toMatchObject({ speed: near(speed), ideal: near(ideal) });
  });

  test.each([halfLife, cs16])('settles on the drawn curve in $name', (game) => {
    for (const msec of [1, 4, 10, 20]) {
      for (const slope of [1, 5, 20, 45]) {
        expect(swimToLimit(game, slope, msec, 4).last.speed).toBeCloseTo(swimLimit(slope, msec, 4), 1);
      }
    }
  });

  test('is fastest near 11° at 100 fps', () => {
    const { best, bestSpeed } = resultsOf(ceilingLimit);
    expect(best).toBeCloseTo(11.3, 1);
    expect(resultsOf(ceilingLimit, { slope: best }).speed).toBeCloseTo(Number(bestSpeed), 1);
    for (const slope of [10.5, 12]) expect(resultsOf(ceilingLimit, { slope }).speed).toBeLessThan(Number(bestSpeed));
  });
});

describe('verdicts', () => {
  test('a surfer’s fall is blamed on the swoop only if a still mouse would have stayed on', () => {
    expect(resultsOf(surf, { slope: 70, swoop: 0 }).fell).toBe(false);
    expect(headlineOf(surf, { slope: 70 }).verdict).toMatch(/^The swoop/);
    expect(headlineOf(surf, { slope: 70, airAccelerate: 1 }).verdict).toMatch(/^The key/);
  });

  test('a surfer who ends higher is neither crossed nor said to sink', () => {
    for (const msec of [26, 26.25, 26.3, 26.5, 27]) {
      const { success, verdict } = headlineOf(surfBalance, { msec });
      const sank = resultsOf(surfBalance, { msec }).climb < 0;
      expect([success === false, verdict.includes('sinks')], verdict).toEqual([sank, sank]);
      expect(verdict).not.toContain('takes 30.0 ');
    }
  });
});

describe('beyond the sliders', () => {
  test.each(['source', 'half-life', 'cs16'])('a ramp in %s slides just where the headline says', (game) => {
    for (const slope of [3, 8, 22, 38, 45]) {
      const { needed } = resultsOf(rampLaunch, { game, slope });
      for (const typed of [0, needed - 1, needed + 1, 9999]) {
        const { slides, rise, limit } = resultsOf(rampLaunch, { game, slope, speed: typed });
        expect(slides, `${slope}° at ${typed}`).toBe(rise > limit);
      }
    }
  });

  test('a long fall onto a ramp has a comb of its own', () => {
    const fall = { game: source, slope: 26.5, speed: 300, msec: 10 };
    const { drops, gains, results } = rampLanding.compute({ ...fall, drop: 300 }, []);
    expect(results.gain).toBeCloseTo(284, 0);
    expect(gains[drops.indexOf(300)]).toBeCloseTo(results.gain, 0);
  });
});

test.each(['csgo', 'hl2', 'tf2'])(
  'in %s a slide starts at the stated speed, and a hop loses the slope boost',
  (game) => {
    const needed = Number(resultsOf(rampLaunch, { game }).needed);
    expect([-1, 1].map((by) => resultsOf(rampLaunch, { game, speed: needed + by }).slides)).toEqual([false, true]);
    expect(outcomes(rampLanding, { game })().headline.verdict).toContain('the hop cuts that');
  },
);

test('the strafe key closes the triangle of pushes, and without it gravity acts along the face', () => {
  const slope = (55 * Math.PI) / 180;
  expect(resultsOf(surfPushes)).toMatchObject({ balanced: true, key: expect.closeTo(8 * Math.tan(slope), 1) });
  for (const keys of ['none', 'forward']) {
    expect(resultsOf(surfPushes, { keys }).change).toBeCloseTo(-8 * Math.sin(slope), 1);
  }
});

test.each([15.625, 7.8125])('a push that comes in bursts holds a surfer up on average, at %s ms', (msec) => {
  const stock = { game: 'csgo', airAccelerate: 12, msec };
  const { gravity, key, balanced } = resultsOf(surfPushes, stock);
  expect(balanced).toBe(true);
  expect(key).toBeCloseTo(gravity * Math.tan((55 * Math.PI) / 180), 0);
  expect(headlineOf(surfPushes, stock).verdict).toContain('bursts');
  expect(headlineOf(surfPushes).verdict).not.toContain('bursts');
});
