import { describe, expect, test } from 'vitest';
import { headlineOf, resultsOf } from '../testing.ts';
import booster from './booster.tsx';
import jumpPad from './jump-pad.tsx';
import ladder from './ladder.tsx';
import ladderJump from './ladder-jump.tsx';
import ladderRace from './ladder-race.tsx';
import liquidDamage from './liquid-damage.tsx';
import mover from './mover.tsx';
import swimming from './swimming.tsx';
import telefrag from './telefrag.tsx';
import teleporter from './teleporter.tsx';
import waterJump from './water-jump.tsx';

const near = (value, digits = 2) => expect.closeTo(value, digits);

describe('a teleporter', () => {
  test.each([40, 220, 240])('in Washoi turns all the speed of a dive from %i level', (drop) => {
    const { forward, down, speedOut, lift } = resultsOf(teleporter, { drop });
    expect([forward, speedOut, lift]).toEqual([near(400), near(Math.hypot(forward, down)), 25]);
  });

  test('more than doubles the speed of the default dive', () => {
    expect(resultsOf(teleporter).speedOut).toBeGreaterThan(800);
  });

  test.each(['vq3', 'cpm'])('in %s always gives 400', (game) => {
    for (const drop of [40, 240]) expect(resultsOf(teleporter, { game, drop }).speedOut).toBeCloseTo(400);
  });

  test('kills a bystander 31 away on both axes, but not one 32 away on either', () => {
    const killed = (ahead, aside) => resultsOf(telefrag, { ahead, aside }).killed;
    expect([killed(31, 0), killed(31, 31), killed(32, 0), killed(0, -32)]).toEqual([true, true, false, false]);
  });
});

describe('a jump pad', () => {
  test.each(['run', 'stand', 'drop'])('by the manual comes down on its target after a %s', (approach) => {
    const { miss, fallingAtTarget } = resultsOf(jumpPad, { approach });
    expect(miss).toBeLessThan(4);
    expect(fallingAtTarget).toBe(true);
  });

  test('by the code peaks just short of its target', () => {
    expect(resultsOf(jumpPad, { rules: 'code', approach: 'stand', ahead: 400, up: 256 })).toMatchObject({
      forward: near(559.02),
      upward: near(715.54),
      apexUp: near(253.15),
      apexAhead: near(398.02),
    });
  });

  test('sets the player down on the platform, wherever its target is', () => {
    for (const rule of [{}, { rules: 'code' }, { game: 'vq3' }])
      for (const approach of ['run', 'stand', 'drop'])
        for (const ahead of [80, 400])
          for (const up of [32, 256]) {
            const tweaks = { ...rule, approach, ahead, up };
            expect(resultsOf(jumpPad, tweaks).landingHeight, JSON.stringify(tweaks)).toBeGreaterThan(20);
          }
  });

  test('in Quake III gives the same launch however it is met', () => {
    const { forward, upward } = resultsOf(jumpPad, { game: 'vq3' });
    expect(resultsOf(jumpPad, { game: 'vq3', approach: 'drop' })).toMatchObject({ forward, upward });
  });
});

describe('a ladder', () => {
  test('in Washoi climbs at 168 only looking straight up, or down with duck', () => {
    expect(resultsOf(ladder, { look: 90 })).toMatchObject({ climb: near(168), coast: near(7.02) });
    expect(resultsOf(ladder, { look: 45 })).toMatchObject({ climb: near(134.36), withoutWall: near(118.79) });
    expect(resultsOf(ladder, { look: 0 }).climb).toBeCloseTo(0);
    expect(resultsOf(ladder, { keys: 'duck' }).climb).toBeCloseTo(-168);
    expect(resultsOf(ladder, { keys: 'strafe' }).sideways).toBeCloseTo(67.2);
  });

  test('in Washoi takes a player off the floor looking 3° up, but not 2°', () => {
    expect(resultsOf(ladder, { from: 'floor', look: 3 }).climb).toBeGreaterThan(5);
    expect(resultsOf(ladder, { from: 'floor', look: 2 }).climb).toBe(0);
  });

  test.each([0, 20, 45, 89])('in Half-Life follows the two formulas looking %i° up', (look) => {
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of((look * Math.PI) / 180));
    expect(resultsOf(ladder, { game: 'half-life', look }).climb).toBeCloseTo(200 * (sin + cos));
    expect(resultsOf(ladder, { game: 'half-life', look, keys: 'both' }).climb).toBeCloseTo(200 * (sin + 1));
  });

  test('in Half-Life bounces a player whose jump lasts one frame too long, and in Washoi does not', () => {
    expect(resultsOf(ladderJump, { hold: 30 }).bounced).toBe(false);
    expect(resultsOf(ladderJump, { hold: 31 })).toMatchObject({ away: near(270), washoiBounced: false });
    expect(resultsOf(ladderJump).bounced).toBe(true);
  });

  test('in Washoi is left straight upward for 50 ticks, or by a wall jump under the code', () => {
    expect(resultsOf(ladderJump, { move: 'off' })).toMatchObject({ upward: 270, rise: near(37.54), free: 50 });
    expect(resultsOf(ladderJump, { move: 'off', rules: 'code' }).washoiBounced).toBe(true);
  });

  test('makes a player who backs off wait only by the manual', () => {
    expect(resultsOf(ladderJump, { move: 'back' }).free).toBe(50);
    expect(resultsOf(ladderJump, { move: 'back', rules: 'code' }).free).toBeLessThan(50);
  });
});

describe('water', () => {
  test('in Washoi changes level past 1, 29 and 58 units, and speed in steps', () => {
    const at = (depth) => resultsOf(swimming, { depth });
    expect([1, 2, 29, 30, 58, 59].map((depth) => at(depth).level)).toEqual([0, 1, 1, 2, 2, 3]);
    expect([0, 2, 29, 30, 70].map((depth) => at(depth).speed)).toEqual(
      [400, 333.33, 333.33, 140, 140].map((speed) => near(speed)),
    );
    expect(at(0)).toMatchObject({ feet: 1, waist: 29, eyes: 58 });
  });

  test.each([
    ['vq3', 267, 160],
    ['half-life', 320, 256],
  ])('in %s allows %i wading and %i swimming', (game, wading, swum) => {
    expect([20, 70].map((depth) => resultsOf(swimming, { game, depth }).speed)).toEqual([near(wading), near(swum)]);
  });

  test('lets a swimmer through a gap under 65 only by the manual', () => {
    const passes = (gap, rules) => resultsOf(swimming, { depth: 70, gap, rules }).passes;
    expect([passes(44, 'manual'), passes(64, 'code'), passes(65, 'code')]).toEqual([true, false, true]);
  });

  test('sinks an idle swimmer at 60 by the manual and 1.92 by the code', () => {
    expect(['manual', 'code'].map((rules) => resultsOf(waterJump, { rules }).sink)).toEqual([near(60), near(1.92)]);
  });

  test('throws a Washoi swimmer 62.66 up, and out only with forward held', () => {
    expect(resultsOf(waterJump)).toMatchObject({ out: true, upward: 350, rise: near(62.66), riseTime: near(0.352) });
    expect(resultsOf(waterJump, { forward: 'off' })).toMatchObject({ leaps: true, out: false });
  });

  test.each([
    ['washoi', 11],
    ['half-life', 27],
  ])('in %s gives this swimmer a water jump at a bank of %i and no higher', (game, bank) => {
    expect(resultsOf(waterJump, { game, bank }).out).toBe(true);
    expect(resultsOf(waterJump, { game, bank: bank + 1 })).toMatchObject({ leaps: false, out: false });
  });
});

describe('harm from liquids', () => {
  test.each([0, 100])('drowning starts at 12 s and kills at 21 s with %i armour', (armour) => {
    expect(resultsOf(liquidDamage, { armour })).toMatchObject({
      firstHit: 2,
      firstHitTime: near(12, 1),
      time: near(21, 1),
    });
  });

  test('one breath restores all the air', () => {
    expect(resultsOf(liquidDamage, { breath: 11 }).health).toBe(100);
    expect(resultsOf(liquidDamage, { breath: 15 })).toMatchObject({ dead: false, health: 80 });
  });

  test.each([
    ['slime', 40, 20, 4],
    ['lava', 20, 30, 3],
    ['lava', 40, 60, 1],
    ['lava', 70, 90, 1],
  ])('%s %i deep takes %i at once and kills in %i s', (liquid, depth, firstHit, time) => {
    expect(resultsOf(liquidDamage, { liquid, depth })).toMatchObject({
      firstHit,
      firstHitTime: 0.008,
      time: near(time, 1),
    });
  });
});

describe('a lift', () => {
  test('carries a rider 1.6 a tick and lends no speed to a jump', () => {
    expect(resultsOf(mover, { ceiling: 180, jump: 'on' })).toMatchObject({
      step: near(1.6),
      ridingSpeed: 0,
      jumpSpeed: 320,
    });
  });

  test('turns round when blocked, unless it is a crusher', () => {
    expect(resultsOf(mover)).toMatchObject({ reverses: true, hit: near(0.8), dead: false });
    expect(resultsOf(mover, { crusher: 'on' })).toMatchObject({ reverses: false, rate: near(100), dead: true });
    expect(resultsOf(mover, { crusher: 'on', damage: 0 })).toMatchObject({ blocked: true, hit: 0, dead: false });
  });

  test.each([
    ['manual', 165],
    ['code', 173],
  ])('by the %s needs a ceiling of %i', (rules, ceiling) => {
    expect([ceiling - 1, ceiling].map((height) => resultsOf(mover, { rules, ceiling: height }).blocked)).toEqual([
      true,
      false,
    ]);
  });
});

describe('beyond the sliders', () => {
  test.each([
    [80, 2000],
    [3000, 16],
    [3000, 2000],
  ])('a pad lands the player on a target %i ahead and %i up', (ahead, up) => {
    expect(resultsOf(jumpPad, { ahead, up }).landingHeight).toBeCloseTo(up, 0);
  });

  test('a long dive still finds the teleporter', () => {
    const { speedIn, speedOut } = resultsOf(teleporter, { drop: 1000 });
    expect(speedIn).toBeGreaterThan(1500);
    expect(speedOut).toBeCloseTo(speedIn, 0);
  });
});

test('a Quake III pad says how far over its target the arc peaks', () => {
  expect(headlineOf(jumpPad, { game: 'vq3' }).verdict).toContain('38 u above the target');
});

test.each([40, 220, 1000])('a teleporter’s verdict says whether a dive from %i keeps its speed', (drop) => {
  expect(headlineOf(teleporter, { drop }).verdict).toContain('come out level');
  expect(headlineOf(teleporter, { drop, game: 'vq3' }).verdict).toContain('forgotten');
});

describe('a booster', () => {
  test('lends its speed inside, and hands it over past the cap to a player who has jumped', () => {
    expect(resultsOf(booster)).toMatchObject({ own: near(250), inside: near(650), flight: near(652) });
  });

  test.each([
    ['cs16', 240],
    ['half-life', 353.6],
  ])('is lost to the cap of %s by a jump just after it', (game, left) => {
    expect(resultsOf(booster, { game, jump: 40 }).flight).toBeCloseTo(left, 1);
    expect(headlineOf(booster, { game, jump: 40 })).toMatchObject({
      success: false,
      verdict: expect.stringContaining('cap'),
    });
  });

  test('is lost to friction if it is too weak for the cap to matter', () => {
    expect(headlineOf(booster, { push: 50, jump: 200 }).verdict).toContain('Friction');
  });
});

test('two keys climb a Half-Life ladder at 400 u/s when looking up, and no faster than one when level', () => {
  expect(resultsOf(ladderRace).fast).toBeCloseTo(400, 0);
  expect(resultsOf(ladderRace, { look: 0 })).toEqual({ plain: expect.closeTo(200), fast: expect.closeTo(200) });
});
