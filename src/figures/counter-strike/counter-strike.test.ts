import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { headlineOf, outcomes, resultsOf } from '../testing.ts';
import counterStrafe from './counter-strafe.tsx';
import crouchJump from './crouch-jump.tsx';
import duckFatigue from './duck-fatigue.tsx';
import groundLimit from './ground-limit.tsx';
import landingPenalty from './landing-penalty.tsx';
import stockStrafe from './stock-strafe.tsx';
import weaponSpeed from './weapon-speed.tsx';

describe('counter-strafe', () => {
  test('an AK-47 stops in the recorded 10 ticks at 128 tick, and in 5 at 64', () => {
    expect(resultsOf(counterStrafe, { msec: 7.8125 }).ticks).toBe(10);
    expect(resultsOf(counterStrafe)).toMatchObject({ ticks: 5, coastTicks: 13 });
  });

  test('the opposite key can be held for 13 ticks, but not 14', () => {
    expect(headlineOf(counterStrafe, { hold: 210 }).success).toBe(true);
    expect(headlineOf(counterStrafe, { hold: 211 }).verdict).toContain('too long');
  });

  test('it takes half of the time or less with every weapon', () => {
    for (const { key } of counterStrafe.params.weapon.options) {
      const { ticks, coastTicks } = resultsOf(counterStrafe, { weapon: key });
      expect(2 * ticks, key).toBeLessThanOrEqual(coastTicks);
    }
  });
});

describe('weapon-speed', () => {
  test.each([
    [{ weapon: 'knife' }, 250, 130, 85],
    [{}, 215, 111.8, 73.1],
    [{ game: 'cs16', oldWeapon: 'knife' }, 250, 130, 83.25],
  ])('%o runs, walks and ducks at the game’s speeds', (tweaks, running, walking, ducked) => {
    for (const [gait, speed] of Object.entries({ running, walking, ducked }))
      expect(resultsOf(weaponSpeed, { ...tweaks, gait }).speed, gait).toBeCloseTo(speed);
  });

  test('only CS 1.6’s Scout beats the knife', () => {
    expect(headlineOf(weaponSpeed, { game: 'cs16', oldWeapon: 'scout' }).verdict).toContain('ahead of');
    expect(headlineOf(weaponSpeed, { weapon: 'c4' }).verdict).toContain('level with');
  });
});

describe('stock-strafe', () => {
  const stock = outcomes(stockStrafe);
  const kinds = (tweaks) => stock(tweaks).turns.map(({ name, rate }) => `${name} ${rate}`);

  test.each([
    [15.625, 140],
    [7.8125, 170],
  ])('with ticks of %d ms, no turn on the track beats %d°/s', (msec, rate) => {
    const server = outcomes(stockStrafe, { msec });
    const { best, most } = server().results;
    expect(best).toBe(rate);
    for (const other of range(0, 401, 10)) expect(server({ rate: other }).results.gain).toBeLessThanOrEqual(most);
  });

  test('opens at the best turn, between one too slow and one too fast', () => {
    expect(kinds()).toEqual(['Good 140', 'Too slow 70', 'Too fast 280']);
  });

  test('the reader’s turn takes the place of the example of its kind', () => {
    expect(kinds({ rate: 20 })).toEqual(['Too slow 20', 'Good 140', 'Too fast 280']);
    expect(kinds({ rate: 200 })).toEqual(['Too fast 200', 'Good 140', 'Too slow 70']);
  });

  test('a turn of 270°/s still gains at 64 tick, and one of 280 does not', () => {
    expect(stock({ rate: 270 }).results.gain).toBeGreaterThan(0);
    expect(stock({ rate: 280 }).results.gain).toBeLessThan(0);
  });

  test('a bunny-hop server gains far more at 128 tick', () => {
    const mostAt = (msec) => resultsOf(stockStrafe, { acceleration: 1000, stamina: 0, msec }).most;
    expect(mostAt(7.8125)).toBeGreaterThan(1.5 * mostAt(15.625));
  });
});

describe('ground-limit', () => {
  test('a perfect hop keeps its speed, and one late tick leaves the landing’s limit', () => {
    expect(resultsOf(groundLimit, { late: 0 }).takeOff).toBeCloseTo(280);
    expect(resultsOf(groundLimit).takeOff).toBeCloseTo(185.06);
    expect(resultsOf(groundLimit, { msec: 7.8125 }).takeOff).toBeCloseTo(183.05);
    expect(resultsOf(groundLimit, { stamina: 0 }).takeOff).toBeCloseTo(250);
  });

  test('the cap spares 286 and cuts 287', () => {
    expect(headlineOf(groundLimit, { late: 0, speed: 286 }).success).toBe(true);
    expect(headlineOf(groundLimit, { late: 0, speed: 287 }).verdict).toContain('from 287 to 286');
  });

  test('the limit spares 185 and cuts 186', () => {
    expect(headlineOf(groundLimit, { speed: 185 }).success).toBeUndefined();
    expect(headlineOf(groundLimit, { speed: 186 }).success).toBe(false);
  });

  test('no turn passes the knife’s speed, though it would without the limit', () => {
    expect(resultsOf(groundLimit, { trick: 'prestrafe' }).freeSpeed).toBeGreaterThan(270);
    for (const turn of range(0, 241, 20))
      expect(resultsOf(groundLimit, { trick: 'prestrafe', turn }).fastest).toBeCloseTo(250, 6);
  });
});

describe('landing-penalty', () => {
  test('a perfect second hop at 128 tick rises as far as the recorded ones', () => {
    expect(resultsOf(landingPenalty, { msec: 7.8125 }).second).toBeCloseTo(41.32, 1);
  });

  test('the landing’s cost lowers it, and the jump’s does not', () => {
    const { first, second } = resultsOf(landingPenalty);
    expect(resultsOf(landingPenalty, { jumpCost: 0 }).second).toBeCloseTo(second);
    expect(resultsOf(landingPenalty, { landCost: 0 }).second).toBeCloseTo(first);
  });

  test('a wait of 14 ticks restores the jump, and 13 does not', () => {
    expect(headlineOf(landingPenalty, { wait: 13 }).success).toBe(false);
    expect(headlineOf(landingPenalty, { wait: 14 }).success).toBe(true);
  });
});

describe('duck-fatigue', () => {
  test('the second duck is slower, and the fourth is refused', () => {
    const { firstTime, secondTime, full, refused } = resultsOf(duckFatigue);
    expect([firstTime, full, refused]).toEqual([13 / 64, 2, 4]);
    expect(secondTime).toBeGreaterThan(firstTime);
  });

  test('a player on the move is refused nothing at that pace', () => {
    expect(resultsOf(duckFatigue, { running: 'on' }).hindered).toBe(0);
  });

  test('five presses are all obeyed at one a second, but not at one every 0.95 s', () => {
    expect(resultsOf(duckFatigue, { every: 1 }).hindered).toBe(0);
    expect(resultsOf(duckFatigue, { every: 0.95 }).hindered).toBe(1);
  });
});

describe('crouch-jump', () => {
  test.each([
    [600, 54, 55],
    [-300, 56, 56],
    [100, 63, 64],
    [0, 65, 65],
  ])('a duck at %d ms clears %d at 64 tick and %d at 128', (duck, slow, fast) => {
    expect(resultsOf(crouchJump, { duck, height: slow }).made64).toBe(true);
    expect(resultsOf(crouchJump, { duck, height: slow + 1.1 }).made64).toBe(false);
    expect(resultsOf(crouchJump, { duck, height: fast }).made128).toBe(true);
    expect(resultsOf(crouchJump, { duck, height: fast + 1.1 }).made128).toBe(false);
  });

  test('the player gets onto just the boxes that are under the dashed line', () => {
    for (const duck of range(-300, 601, 50))
      for (const height of [20, 54, 55, 56, 58, 63, 64, 65, 67]) {
        const { reach64, reach128, made64, made128 } = resultsOf(crouchJump, { duck, height });
        expect([made64, made128], `${duck} ms, ${height} u`).toEqual([reach64 > height, reach128 > height]);
      }
  });

  test('a box within a hair of the reach is not called either way', () => {
    expect(headlineOf(crouchJump, { duck: 0, height: 66 }).verdict).toContain('either way');
  });
});
