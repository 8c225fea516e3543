import { describe, expect, test } from 'vitest';
import { csgo, GAMES, halfLife, hl2, source, tf2, washoi } from '../../movement/games/index.ts';
import { flightsOf } from '../../recording/flights.ts';
import { Recorder } from '../../recording/recorder.ts';
import { wheelOdds } from '../../techniques/hop.ts';
import { headlineOf, outcomes, resultsOf } from '../testing.ts';
import bhopCap from './bhop-cap.tsx';
import bhopRace from './bhop-race.tsx';
import hopChain from './hop-chain.tsx';
import hopHands from './hop-hands.tsx';
import hopSquares from './hop-squares.tsx';
import landingWindow from './landing-window.tsx';
import { openFloor } from './parts/games.ts';
import { LONGEST_RACE, race } from './parts/race-run.ts';
import { perfectShare } from './parts/wheel-run.ts';
import scrollWheel from './scroll-wheel.tsx';
import standupBhop from './standup-bhop.tsx';
import wheelOddsFigure from './wheel-odds.tsx';

const near = (value, digits = 2) => expect.closeTo(value, digits);

describe('a landing', () => {
  test.each(['source', 'half-life', 'cs16', 'csgo', 'hl2', 'tf2', 'vq3', 'cpm', 'washoi'])(
    'costs nothing on the right frame in %s',
    (game) => {
      expect(resultsOf(landingWindow, { game, late: 0 })).toMatchObject({ jumps: true, loss: near(0, 6) });
      expect(resultsOf(landingWindow, { game, late: 1 }).loss).toBeGreaterThan(3.9);
    },
  );

  test('takes the same share on each late frame, and less from a shorter frame', () => {
    const kept = (tweaks) => resultsOf(landingWindow, tweaks).kept;
    expect(kept()).toEqual(near(400 * 0.96 ** 5));
    expect([1, 3, 8].map((late) => kept({ late }))).toEqual([near(384), near(353.9, 1), near(288.6, 1)]);
    expect([15, 7.8125].map((msec) => kept({ late: 1, msec }))).toEqual([near(376), near(387.5)]);
    expect(kept({ game: 'washoi', late: 1 })).toEqual(near(476));
  });

  test('is never said to cost less than nothing: in Quake III an overbounce gains the speed', () => {
    const attempt = outcomes(landingWindow, { game: 'vq3' });
    expect(attempt({ msec: 5 }).headline).toMatchObject({
      value: '414 u/s',
      verdict: expect.stringMatching(/overbounce/),
    });
    for (let msec = 1; msec <= 50; msec++) expect(attempt({ msec, late: 1 }).headline.verdict).not.toContain('−');
  });

  test.each([1, 14, 17, 33, 50])('takes the earliest and the latest press with frames of %i ms', (msec) => {
    expect(resultsOf(landingWindow, { msec, game: 'vq3', late: -4 })).toMatchObject({ jumps: true, loss: 0 });
    expect(resultsOf(landingWindow, { msec, late: 40 }).jumps).toBe(true);
  });

  test('wastes a press that is one frame early, except in Quake III and Washoi', () => {
    for (const game of ['source', 'half-life', 'cs16', 'csgo', 'hl2', 'tf2'])
      expect(resultsOf(landingWindow, { game, late: -1 }).jumps).toBe(false);
    for (const game of ['vq3', 'cpm', 'washoi'])
      expect(resultsOf(landingWindow, { game, late: -4 }).loss).toEqual(near(0));
  });

  test('in CS 1.6 also pays stamina on each frame, so the same delay costs more at a higher frame rate', () => {
    const loss = (late, msec) => resultsOf(landingWindow, { game: 'cs16', late, msec }).loss;
    expect(1 - loss(1, 10) / 100).toEqual(near(0.96 * 0.875));
    expect(loss(5, 4)).toBeGreaterThan(1.7 * loss(2, 10));
  });

  test.each([
    [washoi, {}],
    [source, { autoBhop: true }],
  ])('is perfect ten times running with jump held, given autohop (%#)', (game, settings) => {
    const recorder = new Recorder(game, openFloor(game, 500, settings));
    expect(recorder.play(900, { msec: 10, jump: true }).speed).toEqual(near(500, 6));
    expect(flightsOf(recorder.recording).length).toBeGreaterThanOrEqual(10);
  });
});

describe('a wheel', () => {
  test('misses some landings and loses speed', () => {
    const { perfect, speed } = resultsOf(scrollWheel);
    expect(perfect).toBeGreaterThan(0);
    expect(perfect).toBeLessThan(6);
    expect(speed).toBeLessThan(340);
  });

  test.each([10, 15])('is perfect as often as the drawn line says, with frames of %i ms', (msec) => {
    for (let rate = 5; rate <= 100; rate += 5)
      expect(Math.abs(perfectShare(source, msec, rate) - wheelOdds(rate, msec))).toBeLessThan(0.011);
  });
});

test.each([source, csgo, hl2, tf2])('a wheel in $name is perfect half the time at best', ({ id: game }) => {
  expect(Math.abs(resultsOf(wheelOddsFigure, { game }).odds - 50)).toBeLessThan(1.1);
  expect(resultsOf(wheelOddsFigure, { game, rate: 100 }).odds).toBe(0);
  expect(outcomes(scrollWheel)({ game }).headline.value).toMatch(/^[1-9] of 10$/);
});

describe('a chain of hops', () => {
  test.each(hopHands.params.game.options.map(({ key }) => key))('gains in %s with one whole press a hop', (game) => {
    const { middles, results } = outcomes(hopHands)({ game });
    expect(middles.map(({ command }) => Math.sign(command.side))).toEqual([-1, 1, -1]);
    expect(results.speed).toBeGreaterThan(results.start + 20);
  });

  test.each(['csgo', 'hl2', 'tf2'])('blames the cap in %s', (game) => {
    expect(outcomes(hopChain)({ game }).headline.verdict).toMatch(/cuts any (forward )?jump above 28/);
  });

  test('gains less on each hop, and more with shorter frames', () => {
    expect(resultsOf(hopChain)).toMatchObject({ first: near(366, 0), fifth: near(634, 0), fifthGain: near(55, 0) });
    expect([15, 7.8125].map((msec) => resultsOf(hopChain, { msec }).first)).toEqual([near(334, 0), near(391, 0)]);
  });

  test('follows the square root that is drawn over it', () => {
    const { speed, predicted, squareGain } = resultsOf(hopChain);
    expect([speed, squareGain]).toEqual([near(predicted, 6), near(900, 6)]);
  });

  test('adds the same area to the square of its speed on every hop, to within a frame', () => {
    const areas = [1, 2, 5, 8].map((hops) => resultsOf(hopSquares, { hops }).area);
    expect(Math.max(...areas) - Math.min(...areas)).toBeLessThan(901);
    expect(resultsOf(hopSquares, { hops: 8 }).gain).toBeLessThan(resultsOf(hopSquares, { hops: 1 }).gain / 2);
  });

  test('gains nothing in Quake III at 1000 fps, and says why', () => {
    const { results, headline } = outcomes(hopChain)({ game: 'vq3', msec: 1 });
    expect(results.speed).toEqual(near(320, 0));
    expect(headline.verdict).toMatch(/rounds each push away/);
  });

  test('is no faster than running without strafes', () => {
    expect(resultsOf(hopChain, { sync: 0 })).toMatchObject({ speed: near(260), lead: near(0) });
  });
});

describe('the cap', () => {
  test('cuts Half-Life from over 544 to 353.6', () => {
    expect(resultsOf(bhopCap)).toMatchObject({ threshold: near(544), penalty: near(353.6), cuts: 3 });
    expect(resultsOf(bhopCap, { cap: 'off' })).toMatchObject({ cuts: 0, average: near(560) });
  });

  test.each([
    ['half-life', 543.98, 543.99],
    ['cs16', 299.97, 299.98],
  ])('in %s lets %d through and stops %d', (game, safe, over) => {
    const { cuts, average, limit } = resultsOf(bhopCap, { game, target: safe });
    expect([cuts, average]).toEqual([0, near(safe)]);
    expect(limit > safe && limit < over).toBe(true);
    expect(resultsOf(bhopCap, { game, target: over }).cuts).toBeGreaterThan(0);
  });

  test.each([
    ['half-life', 543],
    ['cs16', 299],
  ])('in %s is beaten by braking just before each landing', (game, target) => {
    const { cuts, average, threshold } = resultsOf(bhopCap, { game, target, brake: 'on' });
    expect(cuts).toBe(0);
    expect(average).toBeGreaterThan(threshold + 20);
  });

  test.each([
    ['csgo', 286],
    ['hl2', 285],
    ['tf2', 288],
  ])('in %s only trims a jump to %d', (game, cap) => {
    const { cuts, limit, afterJump, average } = resultsOf(bhopCap, { game });
    expect(cuts).toBeGreaterThan(0);
    expect(limit).toEqual(near(cap, 0));
    expect(Math.abs(afterJump - cap)).toBeLessThan(2);
    expect(average).toBeGreaterThan(cap);
    expect(resultsOf(bhopCap, { game, target: cap - 1 }).cuts).toBe(0);
  });

  test('sees only what friction has left of a late hop', () => {
    expect(resultsOf(bhopCap, { late: 1 })).toMatchObject({ cuts: 0, beforeJump: near(560 * 0.96) });
  });

  test('is not called beaten by a player who has yet to reach it', () => {
    const { headline } = outcomes(bhopCap)({ msec: 33 });
    expect(headline.verdict).toMatch(/still gaining/);
    expect(headline.success).toBeUndefined();
  });

  test('falls to a third while use is held in Half-Life', () => {
    const recorder = new Recorder(halfLife, openFloor(halfLife, 320));
    expect(recorder.step({ msec: 10, jump: true, use: true }).speed).toEqual(near(117.86));
  });
});

describe.each(['cs16', 'half-life'])('a stand-up bhop in %s', (game) => {
  test('flies for 73 frames instead of 67', () => {
    expect(resultsOf(standupBhop, { game })).toMatchObject({ frames: 73, plainFrames: 67, standsUp: true });
  });

  test('works from when the feet are under 18 units up until the frame of the jump', () => {
    const tries = [-6, -5, 0, 1].map((release) => resultsOf(standupBhop, { game, release }));
    expect(tries.map(({ feetAtRelease }) => feetAtRelease < 18)).toEqual([false, true, true, true]);
    expect(tries.map(({ standsUp }) => standsUp)).toEqual([false, true, true, false]);
  });

  test('stays ducked under a low roof', () => {
    expect(resultsOf(standupBhop, { game, roof: 'on' }).crouched).toBe(true);
  });
});

describe('the race', () => {
  test('goes to Half-Life 2’s back hops, ahead of a tie between the two Quake III rule sets', () => {
    const results = resultsOf(bhopRace);
    const times = Object.keys(results).flatMap((name) => (name.endsWith('-time') ? results[name] : []));
    expect(times).toHaveLength(9);
    const [, second] = times.toSorted((a, b) => a - b);
    expect(results).toMatchObject({ winner: 'Half-Life 2', 'vq3-time': second, 'cpm-time': second });
  });

  test('puts Source ahead of Half-Life only because of the cap', () => {
    const gap = (results) => results['half-life-time'] - results['source-time'];
    expect(gap(resultsOf(bhopRace))).toBeGreaterThan(0);
    expect(gap(resultsOf(bhopRace, { caps: 'off' }))).toBeLessThan(0);
  });

  test('is finished by everyone, even over the longest course', () => {
    for (const game of GAMES) expect(race(game, true).frames.at(-1).x).toBeGreaterThan(LONGEST_RACE);
  });

  test('goes to Washoi over a short course', () => {
    expect(resultsOf(bhopRace, { finish: 500 }).winner).toBe('Washoi');
  });
});

test.each([2, 3, 4, 5, 6, 7, 8])('the gain printed for hop %i is the difference of the printed speeds', (hops) => {
  const [before, after] = [hops - 1, hops].map((each) => Math.round(resultsOf(hopSquares, { hops: each }).speed));
  expect(headlineOf(hopSquares, { hops }).value).toBe(`+${after - before} u/s`);
});
