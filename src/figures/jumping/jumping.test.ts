import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cs16, GAMES, halfLife, vq3 } from '../../movement/games/index.ts';
import { flightsOf } from '../../recording/flights.ts';
import { Recorder } from '../../recording/recorder.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { headlineOf, outcomes, resultsOf } from '../testing.ts';
import duckTiming from './duck-timing.tsx';
import duckjump from './duckjump.tsx';
import jumpArc from './jump-arc.tsx';
import jumpFrameRate from './jump-frame-rate.tsx';
import jumpGap from './jump-gap.tsx';
import jumpRounding from './jump-rounding.tsx';
import longJumpModule from './long-jump-module.tsx';
import { tallest } from './parts/attempt.ts';
import { barsOf } from './parts/height-bars.tsx';
import { leap } from './parts/leap.ts';
import { duckjumpAt } from './parts/ledge.ts';
import reach from './reach.tsx';
import stamina from './stamina.tsx';
import staminaTimer from './stamina-timer.tsx';

const near = (value, digits = 2) => expect.closeTo(value, digits);

describe('the arc', () => {
  test('a Half-Life jump rises 45 units in 67 frames, at any speed', () => {
    for (const speed of [0, 320, 400]) {
      expect(resultsOf(jumpArc, { speed })).toMatchObject({
        launch: near(268.33),
        height: near(44.99),
        airFrames: 67,
        distance: near(speed * 0.67),
      });
    }
    expect(resultsOf(jumpArc, { msec: 4 })).toMatchObject({ height: near(45), airFrames: 166 });
    expect(leap(halfLife, 0, { msec: 50 }).height).toBeCloseTo(44.91);
  });

  test('half the gravity gives twice the height', () => {
    expect(resultsOf(jumpArc, { gravity: 400 }).height).toBeCloseTo(90);
  });

  test('the weakest gravity is followed to the landing, unless Quake III rounds it away', () => {
    expect(resultsOf(jumpArc, { gravity: 100 })).toMatchObject({ height: near(360), airTime: near(5.36) });
    expect(outcomes(jumpArc)({ game: 'vq3', gravity: 400, msec: 1 }).headline.verdict).toMatch(/never comes down/);
  });

  test('every Half-Life frame in the air lies on the parabola', () => {
    const { frames } = leap(halfLife, 320, { msec: 10 }).recording;
    for (const { time, feet } of frames.slice(0, -1)) {
      expect(feet - frames[0].feet).toBeCloseTo(halfLife.jump.speed * time - 400 * time ** 2, 6);
    }
  });

  test('holding jump gives only one jump in Half-Life', () => {
    const recorder = new Recorder(halfLife, { world: [FLOOR], start: resting(halfLife) });
    recorder.play(200, { msec: 10, jump: true });
    expect(flightsOf(recorder.recording)).toHaveLength(1);
  });

  test('a Half-Life 2 jump says how much of its height is the tuck', () => {
    expect(resultsOf(jumpArc, { game: 'hl2' }).height).toBeCloseTo(56.14);
    expect(headlineOf(jumpArc, { game: 'hl2' }).verdict).toContain('36 u of the height');
  });

  test('Washoi rises 52.48 units and falls a quarter harder', () => {
    expect(resultsOf(jumpArc, { game: 'washoi' })).toMatchObject({
      height: near(52.48),
      apexFrame: 40,
      pull: 8,
      fallPull: near(10),
    });
  });
});

describe('the duckjump', () => {
  const reachIn = (id, press) => {
    const game = GAMES.find((each) => each.id === id);
    return tallest(duckjumpAt(game, ['vq3', 'cpm', 'washoi'].includes(id) ? 8 : 10, press, false));
  };

  test.each(GAMES.map(({ id }) => id))('the default gets onto the ledge in %s', (game) => {
    expect(resultsOf(duckjump, { game }).made).toBe(true);
  });

  test.each(['half-life', 'cs16'])('%s reaches 63 in either order, but 45 from a crouch', (game) => {
    expect([-0.4, -0.39, 0, 0.3, 0.6].map((press) => reachIn(game, press))).toEqual([45, 63, 63, 63, 45]);
  });

  test('Source reaches one unit more when duck comes no later than jump', () => {
    expect([-0.4, -0.39, 0, 0.01].map((press) => reachIn('source', press))).toEqual([57, 65, 65, 64]);
  });

  test.each(['vq3', 'cpm'])('%s cannot jump with duck down, and gains nothing from it later', (game) => {
    expect(resultsOf(duckjump, { game, press: 0 })).toMatchObject({ jumped: false, reach: 18 });
    expect([0.01, 0.6].map((press) => reachIn(game, press))).toEqual([66, 66]);
  });

  test('TF2 reaches 72 while the duck is under way, and refuses to jump once it is finished', () => {
    const attempt = outcomes(duckjump, { game: 'tf2' });
    expect([-0.3, -0.1, 0.1].map((press) => attempt({ press }).results.reach)).toEqual([18, 72, 70]);
    expect(attempt({ press: -0.3 }).headline.verdict).toContain('finished duck');
  });

  test('a late duck reaches more in CS:GO at 128 tick than at 64', () => {
    expect([15.625, 7.8125].map((msec) => resultsOf(duckjump, { game: 'csgo', msec }).reach)).toEqual([63, 64]);
  });

  test('the table of games counts those in which a timing works', () => {
    const attempt = outcomes(duckTiming);
    expect(attempt().results).toEqual({ made: true, enough: 7 });
    expect(attempt({ press: -0.1, ledge: 65 }).results).toEqual({ made: false, enough: 3 });
  });

  test('Washoi reaches the same ledge whenever duck is pressed', () => {
    expect([-0.5, 0, 0.2, 0.6].map((press) => reachIn('washoi', press))).toEqual([52, 52, 52, 52]);
  });

  test.each(['off', 'on'])('timing is blamed only where another timing works, with the module %s', (module) => {
    for (const { id: game } of GAMES) {
      const attempt = outcomes(duckjump, { module, game });
      for (const ledge of [19, 46, 60, 64, 65, 70]) {
        const tries = [-0.5, -0.39, -0.2, 0, 0.01, 0.3, 0.5].map((press) => attempt({ game, ledge, press }));
        const made = tries.map(({ results }) => results.made);
        for (const [index, { results, headline }] of tries.entries()) {
          expect(results.made).toBe(ledge <= Number(results.reach));
          expect(headline.verdict.startsWith('Too high')).toBe(!made.includes(true));
          if (headline.verdict.startsWith('Too early')) expect(made.slice(index)).toContain(true);
          if (headline.verdict.startsWith('Too late')) expect(made.slice(0, index)).toContain(true);
        }
      }
    }
  });

  test('the long jump module needs duck first, and a speed above 50', () => {
    expect(resultsOf(duckjump, { module: 'on', press: 0 }).reach).toBe(74);
    expect(resultsOf(duckjump, { module: 'on', press: 0.01 }).reach).toBe(63);
    expect(resultsOf(longJumpModule)).toMatchObject({ launched: 560, rise: near(56, 1), distance: near(448) });
    expect(resultsOf(longJumpModule, { pitch: 60 }).launched).toBeCloseTo(280);
    expect([49.8, 50].map((speed) => resultsOf(longJumpModule, { speed }).fired)).toEqual([false, true]);
  });
});

test.each([
  ['half-life', 10, [18, 35, 45, 63]],
  ['cs16', 10, [18, 35, 45, 63]],
  ['source', 10, [18, 18, 55, 65]],
  ['csgo', 15.625, [18, 18, 54, 65]],
  ['hl2', 15, [18, 18, 56, 57]],
  ['tf2', 15, [18, 18, 50, 72]],
  ['vq3', 8, [18, 18, 66, 66]],
  ['vq3', 3, [18, 18, 72, 72]],
  ['cpm', 8, [18, 18, 66, 66]],
  ['washoi', 8, [18, 18, 52, 52]],
])('in %s at %i ms the four moves climb %j, and not a unit more', (game, msec, limits) => {
  const [walk, doubleDuck, jump, duckjump] = limits;
  expect(resultsOf(reach, { game, msec })).toMatchObject({ walk, doubleDuck, jump, duckjump });
  // Where the double duck is no better than walking, the game has none, and it is not offered as a way up.
  const ways = doubleDuck > walk ? limits : [walk, jump, duckjump];
  for (const height of limits.flatMap((limit) => [limit, limit + 1])) {
    expect(resultsOf(reach, { game, msec, height }).ways).toBe(ways.filter((limit) => limit >= height).length);
  }
});

describe('the frame rate', () => {
  test.each([
    [16, 44.9, 812.5],
    [12, 43.8, 833.3],
    [8, 48.5, 750],
    [4, 48.6, 750],
    [3, 54.6, 666.7],
    [2, 36.5, 1000],
    [1, 36.5, 1000],
  ])('with %i ms frames a Quake III jump rises %f, as under a gravity of %f', (msec, height, felt) => {
    expect(resultsOf(jumpFrameRate, { msec })).toMatchObject({ height: near(height, 1), felt: near(felt, 1) });
    expect(resultsOf(jumpRounding, { msec }).felt).toBeCloseTo(felt, 1);
  });

  test('the rounded gravity predicts the height to a quarter of a unit', () => {
    for (let msec = 1; msec <= 20; msec++) {
      const felt = (Math.round(0.8 * msec) * 1000) / msec;
      expect(Math.abs(leap(vq3, 0, { msec }).height - 270 ** 2 / (2 * felt))).toBeLessThan(0.25);
    }
  });

  test('the chosen frame length has a bar of its own, between whole lengths or past the last', () => {
    const lengths = (msec) => barsOf([1, 2, 3], { msec, height: 9 }).map((bar) => bar.msec);
    expect(lengths(1.8)).toEqual([1, 1.8, 3]);
    expect(lengths(33)).toEqual([1, 2, 3, 33]);
  });

  test('the server’s rate leaves a Quake III jump alone', () => {
    expect(resultsOf(jumpFrameRate)).toMatchObject({ firstSpeed: 264, airFrames: 90 });
    expect(leap(vq3, 0, { msec: 8 }, { serverMsec: 8 }).height).toBe(resultsOf(jumpFrameRate).height);
  });

  test('a standing Source jump rises with the tick rate', () => {
    const heights = [15, 10, 7.8125].map((msec) => resultsOf(jumpFrameRate, { game: 'source', msec }).height);
    expect(heights).toEqual([near(54.75, 1), near(55.5), near(55.83)]);
  });
});

describe('stamina', () => {
  test('the timer lasts 132 frames, and lowers a second jump until then', () => {
    expect(resultsOf(stamina)).toMatchObject({ timer: near(1.316, 3), timerFrames: 132 });
    expect(resultsOf(stamina, { pause: 0 })).toMatchObject({ speed: 250, height: near(34.6, 1) });
    expect(resultsOf(stamina, { pause: 0.64 }).jumpFactor).toBeLessThan(1);
    expect(resultsOf(stamina, { pause: 0.65 })).toMatchObject({ jumpFactor: 1, height: near(44.99) });
  });

  test('the second jump is lower for just as long as the timer shows time left', () => {
    expect(resultsOf(staminaTimer, { pause: 0.64 })).toSatisfy(({ left, height }) => left > 0 && height < 44.98);
    expect(resultsOf(staminaTimer, { pause: 0.65 })).toEqual({ left: 0, height: near(44.99) });
  });

  test('even a 0 ms frame after landing multiplies the speed by 0.875', () => {
    const recorder = new Recorder(cs16, { world: [FLOOR], start: resting(cs16, { speed: 250 }) });
    for (const command of leap(cs16, 250, { msec: 10 }).recording.run.commands) recorder.step(command);
    expect(recorder.step({ msec: 0 }).speed / 250).toBeCloseTo(0.875, 3);
  });

  test('shorter frames slow a landing more, and Half-Life does not slow it', () => {
    expect(resultsOf(stamina).slowest).toBeCloseTo(101.77);
    expect(resultsOf(stamina, { msec: 4 }).slowest).toBeLessThan(resultsOf(stamina).slowest / 2);
    expect(resultsOf(stamina, { game: 'half-life' })).toMatchObject({ slowest: near(250), height: near(44.99) });
  });
});

describe('the gap', () => {
  test.each(GAMES.map(({ id }) => id))('in %s the speed needed crosses, and one less does not', (game) => {
    const { made, needed } = resultsOf(jumpGap, { game });
    expect(made).toBe(true);
    expect([needed - 1, needed].map((speed) => resultsOf(jumpGap, { game, speed }).made)).toEqual([false, true]);
  });

  test('a TF2 soldier is held back by a cap that a scout is under', () => {
    const jump = { game: 'tf2', gap: 300, speed: 400 };
    const [soldier, scout] = ['soldier', 'scout'].map((name) => resultsOf(jumpGap, { ...jump, class: name }));
    expect([soldier.made, scout.made]).toEqual([false, true]);
    expect(soldier.needed).toBe(scout.needed);
  });

  test('a server without the cap, and a Half-Life 2 sprint, keep more speed', () => {
    const fast = { game: 'csgo', gap: 300, speed: 400 };
    expect(['on', 'off'].map((cap) => resultsOf(jumpGap, { ...fast, cap }).made)).toEqual([false, true]);
    expect(headlineOf(jumpGap, { game: 'hl2', speed: 400 }).verdict).toContain('400 to 352');
  });

  test('a gap of 1,500 is crossed on a drop of 1,000, and one that is merely too wide is not called too high', () => {
    const attempt = outcomes(jumpGap, { game: 'source' });
    expect(attempt({ gap: 1500, rise: -1000, speed: 900 }).results).toMatchObject({ made: true, needed: 731 });
    expect(attempt({ gap: 4000 }).headline).toMatchObject({
      value: 'over 2000',
      verdict: expect.stringMatching(/^Short/),
    });
  });

  test('the verdict agrees with the numbers, on and beyond the sliders', () => {
    const attempt = outcomes(jumpGap);
    const between = (min, max) => fc.integer({ min, max });
    const anyJump = fc.record({
      game: fc.constantFrom(...GAMES.map(({ id }) => id)),
      gap: fc.oneof(between(40, 360), between(40, 4000)),
      rise: fc.oneof(between(40, 70), between(-500, 70)),
      speed: fc.oneof(between(100, 600), between(40, 2000)),
      duck: fc.constantFrom('on', 'off'),
      msec: fc.constantFrom(4, 8, 10, 14, 17, 33),
    });
    const property = fc.property(anyJump, (jump) => {
      const { results, headline } = attempt(jump);
      const { made, needed, widest } = results as { made: boolean; needed: number; widest: number };
      if (made) expect([jump.gap <= widest, jump.speed >= needed]).toEqual([true, true]);
      if (headline.verdict.startsWith('Short')) expect([widest > 0, jump.gap > widest]).toEqual([true, true]);
      if (!headline.verdict.includes('cap')) expect(headline.verdict.startsWith('Made it')).toBe(made);
      else if (/cuts/.test(headline.verdict)) expect(['half-life', 'cs16', 'csgo', 'hl2', 'tf2']).toContain(jump.game);
    });
    fc.assert(property, { seed: 1, numRuns: 300, endOnFailure: true });
  });

  test('a running CS 1.6 duckjump crosses its 73 frames of travel and a hull’s width', () => {
    expect(resultsOf(jumpGap, { game: 'cs16', rise: 0 }).widest).toBe(Math.floor(250 * 0.73 + 32));
  });

  test('a ledge at the limit is found even where a faster player would hit the wall', () => {
    expect(resultsOf(jumpGap, { gap: 80, rise: 63, msec: 20 })).toMatchObject({
      made: false,
      possible: true,
      needed: 142,
    });
  });

  test('the jump cap rules out the widest gaps, and no speed reaches a ledge that is too high', () => {
    expect(resultsOf(jumpGap, { game: 'cs16', rise: 0, gap: 240, speed: 310 })).toMatchObject({
      made: false,
      possible: true,
    });
    expect(resultsOf(jumpGap, { game: 'cs16', rise: 0, gap: 255 }).possible).toBe(false);
    expect([63, 64].map((rise) => resultsOf(jumpGap, { rise, gap: 120 }).possible)).toEqual([true, false]);
  });
});
