import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../movement/games/index.ts';
import { checkRun } from '../../movement/index.ts';
import { resultsOf } from '../testing.ts';
import frameLoop from './frame-loop.tsx';
import frameSteps from './frame-steps.tsx';
import groundLayer from './ground-layer.tsx';
import { playHop } from './parts/hop-run.ts';
import { jumpUnder, LIMITS } from './parts/ports.ts';
import { MOST_STAGES } from './parts/stage-list.tsx';
import portMistakes from './port-mistakes.tsx';
import wallClip from './wall-clip.tsx';
import wallGraze from './wall-graze.tsx';

const near = (value, digits = 2) => expect.closeTo(value, digits);
const GOLDSRC = 'find ground, duck, half gravity, jump, friction, accelerate, move, find ground, half gravity';
const SOURCE = 'duck, half gravity, jump, friction, accelerate, move, find ground, half gravity';
const QUAKE3 = 'duck, find ground, jump, friction, accelerate, follow floor, move, find ground, round';

test.each([
  ['half-life', GOLDSRC],
  ['cs16', GOLDSRC],
  ['source', SOURCE],
  ['csgo', SOURCE],
  ['hl2', SOURCE],
  ['tf2', SOURCE],
  ['vq3', QUAKE3],
  ['cpm', QUAKE3],
  ['washoi', 'duck, gravity, jump, friction, accelerate, crouchslide, move, find ground'],
])('a running frame of %s goes: %s', (game, order) => {
  expect(resultsOf(frameSteps, { game })).toMatchObject({ order, shown: 'friction' });
});

describe.each(GAMES)('in $id', (game) => {
  const stepsOf = (moment) => resultsOf(frameSteps, { game: game.id, moment });

  test('the same commands give the same frames twice', () => {
    expect(playHop(game, 8).recording.frames).toEqual(playHop(game, 8).recording.frames);
  });

  test('friction acts on a running frame, not on a jump, and on a landing only where the duck stage lands', () => {
    expect(stepsOf('run').friction).toBeGreaterThan(5);
    expect(stepsOf('jump').friction).toBeCloseTo(0);
    // Half-Life 2 puts the legs down before friction's turn, which then takes 6% of 285 u/s.
    expect(stepsOf('land').friction).toBeCloseTo(game.jump.ducks ? 17.1 : 0);
  });

  test('every stage of every frame on offer is within the slider’s reach', () => {
    for (const moment of ['run', 'jump', 'air', 'land'])
      expect(stepsOf(moment).stages).toBeLessThanOrEqual(MOST_STAGES);
  });

  test('a wall leaves the cosine of the speed, give or take its rounding and rebound', () => {
    const rounding = { vq3: 1, cpm: 1, washoi: 0.51 }[game.id] ?? 1e-6;
    for (const angle of [5, 10, 35, 45, 60, 89, 90]) {
      const { kept, speed } = resultsOf(wallClip, { game: game.id, angle });
      expect(Math.abs(kept - speed * Math.cos((angle * Math.PI) / 180))).toBeLessThan(rounding);
    }
  });
});

test('a running frame of Half-Life loses 4%, gains 32, and then moves at the new speed', () => {
  const { before, after, friction, push, travel } = resultsOf(frameSteps);
  expect([friction, push, travel]).toEqual([near(0.04 * before), near(32), near(after / 100)]);
});

test('a Half-Life landing is charged for the speed at the end of the frame before', () => {
  const { landingSpeed, fallSpeed } = resultsOf(frameSteps, { moment: 'land' });
  expect([landingSpeed, fallSpeed]).toEqual([near(259.67), near(259.67)]);
});

test('the frame length hardly changes a Half-Life jump, but does change a Quake III one', () => {
  expect(resultsOf(frameLoop)).toMatchObject({ height: near(44.99), airFrames: 67 });
  expect(resultsOf(frameLoop, { msec: 50 }).height).toBeCloseTo(44.91);
  expect(resultsOf(frameLoop, { game: 'vq3' }).height).toBeCloseTo(48.5, 1);
  expect(resultsOf(frameLoop, { game: 'vq3', msec: 12 }).height).toBeCloseTo(43.8, 1);
});

describe.each([
  ['half-life', 2, 180, true],
  ['cs16', 2, 180, true],
  ['source', 2, 140, false],
  ['csgo', 2, 140, false],
  ['hl2', 2, 140, false],
  ['tf2', 2, 250, false],
  ['vq3', 0.375, 10, false],
  ['cpm', 0.375, 10, false],
])('the ground test of %s', (game, reach, fastest, pulls) => {
  const isGround = (tweaks) => resultsOf(groundLayer, { game, height: 0.2, slope: 0, rise: 0, ...tweaks }).onGround;

  test(`says yes by default, and ${pulls ? 'pulls the player down' : 'leaves the player hovering'}`, () => {
    const { onGround, pull } = resultsOf(groundLayer, { game });
    expect([onGround, pull > 0.01]).toEqual([true, pulls]);
  });

  test(`stops at a gap of ${reach}, a slope of 45.57° and a rise of ${fastest}`, () => {
    expect([isGround({ height: reach - 0.001 }), isGround({ height: reach + 0.001 })]).toEqual([true, false]);
    expect([isGround({ slope: 45.57 }), isGround({ slope: 45.58 })]).toEqual([true, false]);
    expect([isGround({ rise: fastest }), isGround({ rise: fastest + 0.01 })]).toEqual([true, false]);
  });

  test('says yes exactly when the verdict names no fault', () => {
    const tweaks = fc.record({
      height: fc.integer({ min: 1, max: 50 }).map((steps) => steps / 20),
      slope: fc.integer({ min: 0, max: 120 }).map((steps) => steps / 2),
      rise: fc.integer({ min: -200, max: 300 }),
    });
    const agrees = fc.property(tweaks, (chosen) => {
      const { onGround, failed } = resultsOf(groundLayer, { game, ...chosen });
      expect(onGround).toBe(failed === 0);
    });
    fc.assert(agrees, { seed: 5, numRuns: 100 });
  });
});

test('Quake III throws a hard hit back by 1 u/s, and Half-Life does not', () => {
  expect(resultsOf(wallClip, { game: 'vq3', angle: 90, speed: 600 }).rebound).toBe(1);
  expect(resultsOf(wallClip, { game: 'vq3', angle: 90, speed: 490 }).rebound).toBeCloseTo(0);
  expect(resultsOf(wallClip, { angle: 90, speed: 600 }).rebound).toBe(0);
});

test('holding forward in the air gains nothing above 30, and a port with the ground’s limit stops at 260', () => {
  expect(resultsOf(portMistakes)).toMatchObject({ game: near(120), wish: near(260) });
  expect(resultsOf(portMistakes, { speed: 29 }).game).toBeCloseTo(30);
  expect(resultsOf(portMistakes, { speed: 31 }).game).toBeCloseTo(31);
  expect(resultsOf(portMistakes, { speed: 261 }).wish).toBeCloseTo(261);
});

test('a port with no limit gets the game’s own push on every frame', () => {
  const jump = { speed: 0, airAccelerate: 10, msec: 10 };
  const { frames } = jumpUnder(LIMITS.none, jump);
  const push = jumpUnder(LIMITS.game, jump).frames[1].speed;
  const gains = frames.slice(1).map(({ speed }, before) => Number((speed - frames[before].speed).toFixed(6)));
  // Source cuts the push to a quarter near the top of a jump.
  expect(new Set(gains)).toEqual(new Set([push, push / 4]));
});

test('the run of each port is one that the lab accepts', () => {
  for (const limit of Object.values(LIMITS)) {
    expect(checkRun(jumpUnder(limit, { speed: 120, airAccelerate: 10, msec: 10 }).run).frames).toBe(74);
  }
});

test.each(GAMES)('in $id a graze keeps 98%, and a hit at 60° half', ({ id }) => {
  expect(resultsOf(wallGraze, { game: id })).toMatchObject({ graze: near(98.5, 0), share: near(50, 0) });
});
