import { describe, expect, test } from 'vitest';
import { headlineOf, resultsOf } from '../testing.ts';
import duckAir from './duck-air.tsx';
import duckGround from './duck-ground.tsx';
import duckSpeed from './duck-speed.tsx';
import duckWalk from './duck-walk.tsx';
import ducktap from './ducktap.tsx';
import ducktapFriction from './ducktap-friction.tsx';
import hulls from './hulls.tsx';
import tunnel from './tunnel.tsx';
import vent from './vent.tsx';

const near = (value, digits = 2) => expect.closeTo(value, digits);

describe.each(['half-life', 'cs16'])('in %s', (game) => {
  test('the hulls are 72 and 36 tall', () => {
    expect(resultsOf(hulls, { game })).toMatchObject({ width: 32, standing: 72, ducked: 36, duckedEye: 30 });
  });

  test('a ground duck spends 40 frames in-duck, and never completes if released sooner', () => {
    expect(resultsOf(duckGround, { game })).toMatchObject({ delay: near(0.4), inDuckFrames: 40 });
    expect(resultsOf(duckGround, { game, hold: 0.4 }).shrinks).toBe(false);
    expect(resultsOf(duckGround, { game, hold: 0.41 }).shrinks).toBe(true);
  });

  test('an air duck lifts the feet 18, unless the jump began from a crouch', () => {
    expect(resultsOf(duckAir, { game })).toMatchObject({
      feetRise: near(18),
      reach: near(62.99),
      plainReach: near(44.99),
    });
    expect(resultsOf(duckAir, { game, press: -0.38, hold: 0.8 })).toMatchObject({ reach: near(62.99), airFrames: 73 });
    expect(resultsOf(duckAir, { game, press: -0.4, hold: 0.8 }).reach).toBeCloseTo(44.99);
  });

  test('a tap of up to 40 frames lifts 18 units for 21 frames, and one of 41 does not', () => {
    for (const tweaks of [{}, { hold: 1 }, { hold: 40 }]) {
      expect(resultsOf(ducktap, { game, ...tweaks })).toMatchObject({ lift: near(18), airFrames: 21 });
    }
    expect(resultsOf(ducktap, { game, hold: 41 })).toMatchObject({ lift: 0, airFrames: 0 });
  });

  test('a chained tap costs one frame of friction, and nothing if that frame lasts 0 ms', () => {
    expect(resultsOf(ducktapFriction, { game })).toMatchObject({ lossPerTap: near(4), cycle: 22 });
    expect(resultsOf(ducktapFriction, { game, ground: 0 }).kept).toBe(500);
  });

  test('only two taps meet the vent', () => {
    expect([0, 1, 2, 3].map((taps) => resultsOf(vent, { game, taps }).entered)).toEqual([false, false, true, false]);
  });

  test.each([
    ['crawl', 36, 'blocked'],
    ['crawl', 37, 'passes'],
    ['walk', 72, 'blocked'],
    ['walk', 73, 'passes'],
    ['tap', 73, 'stuck'],
    ['tap', 90, 'stuck'],
    ['tap', 91, 'pops'],
    ['tap-jump', 90, 'freed'],
    ['tap-duck', 90, 'freed'],
    ['duck-jump', 74, 'bumps'],
    ['duck-jump', 75, 'rises'],
  ])('to %s under a ceiling of %d ends as "%s"', (action, ceiling, fate) => {
    expect(resultsOf(tunnel, { game, action, ceiling }).fate).toBe(fate);
  });
});

test.each([
  ['source', { standing: 62, ducked: 45 }, 0.4, 8.5],
  ['csgo', { standing: 72, ducked: 54 }, 0.1875, 9],
  ['tf2', { standing: 82, ducked: 62 }, 0.21, 20],
  ['hl2', { standing: 72, ducked: 36 }, 0.405, 0],
  ['vq3', { standing: 56, ducked: 40 }, 0, 0],
  ['cpm', { standing: 56, ducked: 40 }, 0, 0],
  ['washoi', { standing: 56, ducked: 32 }, 0, 0],
])('%s has its own hulls, wait and air duck', (game, { standing, ducked }, delay, feetRise) => {
  expect(resultsOf(hulls, { game })).toMatchObject({ standing: near(standing), ducked: near(ducked) });
  expect(resultsOf(duckGround, { game }).delay).toBeCloseTo(delay);
  expect(resultsOf(duckAir, { game }).feetRise).toBeCloseTo(feetRise);
});

test('ducking before the jump is higher in Source, and cancels the jump in Quake III', () => {
  const early = { press: -0.1, hold: 0.5 };
  expect([{}, early].map((tweaks) => resultsOf(duckAir, { game: 'source', ...tweaks }).reach)).toEqual([
    near(64),
    near(65.5),
  ]);
  expect(resultsOf(duckAir, { game: 'vq3', ...early }).reach).toBe(0);
});

test('the air duck says that Half-Life 2 tucks by itself, and that TF2 refuses a ducked jump', () => {
  expect(headlineOf(duckAir, { game: 'hl2' }).verdict).toContain('36 u by itself');
  expect(headlineOf(duckAir, { game: 'tf2' }).verdict).toContain('the head stays');
  expect(headlineOf(duckAir, { game: 'tf2', press: -0.46 }).verdict).toMatch(/^No jump/);
});

test.each([
  ['half-life', 106.56],
  ['cs16', 83.25],
  ['source', 86.67],
  ['csgo', 85],
  ['hl2', 63.33],
  ['tf2', 80],
  ['vq3', 80],
])('in %s a ducked player settles at %f u/s', (game, speed) => {
  expect(resultsOf(duckWalk, { game }).ducked).toBeCloseTo(speed);
});

test('Half-Life slows from the frame after the hull shrinks, and CS 1.6 from the press', () => {
  expect(resultsOf(duckSpeed)).toMatchObject({
    halfLifeFrame: 42,
    halfLifeNext: near(307.2),
    halfLifeSlowest: near(106.56),
    csFrame: 1,
    csSlowest: near(83.25),
  });
});

test('a one-frame tap is free in Half-Life and costs 4% in CS 1.6', () => {
  expect(['half-life', 'cs16'].map((game) => resultsOf(ducktap, { game, hold: 1 }).speed)).toEqual([320, near(240)]);
});

test.each([400, 800, 1200])('the formula for the fall gives the simulated flight under gravity %d', (gravity) => {
  const { fallTime, airFrames } = resultsOf(ducktap, { gravity });
  expect(airFrames).toBe(Math.ceil(fallTime / 0.01));
});

test('jumps under a low roof rise as far as the game lets them', () => {
  const rise = (action, ceiling, msec = 10) => resultsOf(tunnel, { game: 'cs16', action, ceiling, msec }).rise;
  expect([rise('crawl-jump', 73), rise('duck-jump', 75), rise('duck-jump', 73, 3), rise('duck-jump', 73, 4)]).toEqual([
    near(36.94),
    near(20.94),
    near(18.94),
    0,
  ]);
});

test('stuck in-duck, CS 1.6 crawls and Half-Life does not', () => {
  expect(['half-life', 'cs16'].map((game) => resultsOf(tunnel, { game }).slowest)).toEqual([near(320), near(83.25)]);
});

test.each([
  [20, 'any roof up to 72 u', 'blocked'],
  [84, 'a roof of 73 to 90 u', 'delayed'],
  [160, 'any roof from 91 u', 'lifted'],
])('under a ceiling of %i, the tunnel names all the roofs that end the same way', (ceiling, label, value) => {
  expect(headlineOf(tunnel, { ceiling })).toMatchObject({ label, value });
});
