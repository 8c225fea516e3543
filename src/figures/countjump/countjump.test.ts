import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { cs16 } from '../../movement/games/index.ts';
import { recordingsOf } from '../../movement/testing/recordings.ts';
import { flightsOf } from '../../recording/flights.ts';
import { Recorder } from '../../recording/recorder.ts';
import { jumpStats } from '../../techniques/jump-stats.ts';
import { strafesByKeys, strafesByMouse } from '../../techniques/strafe-table.ts';
import { evaluated, headlineOf, resultsOf } from '../testing.ts';
import countjump from './countjump.tsx';
import countjumpCap from './countjump-cap.tsx';
import countjumpLeague from './countjump-league.tsx';
import countjumpRunUp from './countjump-run-up.tsx';
import doubleDuck from './double-duck.tsx';
import groundstrafe from './groundstrafe.tsx';
import longjump from './longjump.tsx';
import longjumpSync from './longjump-sync.tsx';
import scrollDuckTiming from './scroll-duck-timing.tsx';

const near = (value, digits = 2) => expect.closeTo(value, digits);

describe('a longjump', () => {
  test('lasts 73 frames and lands its block at the prestrafe asked for, with 63 of them gaining', () => {
    const expected = { made: true, frames: 73, prestrafe: near(275), strafes: 6, sync: 86 };
    expect(resultsOf(longjump)).toMatchObject(expected);
  });

  test('lands any block up to its travel plus 32, and one more by the lip', () => {
    const { travel, distance } = resultsOf(longjump);
    expect(distance).toEqual(near(Number(travel) + 32));
    expect(Math.floor(Number(distance))).toBe(251);
    // On a wider block the feet are not snapped down, and catch the lip a frame later.
    expect(headlineOf(longjump, { block: 252 }).verdict).toContain('just catches the lip');
    expect(resultsOf(longjump, { block: 252 }).made).toBe(true);
    expect(resultsOf(longjump, { block: 253 }).made).toBe(false);
  });

  test.each([0, 30, 50, 85, 96, 100])('scores within a frame of a sync of %d, with six strafes', (sync) => {
    const results = resultsOf(longjump, { sync, block: 220 });
    expect(Math.abs(results.sync - sync)).toBeLessThan(100 / 73);
    expect(results.strafes).toBe(6);
  });

  test.each([{}, { tuck: 'off' }, { strafes: 2 }])(
    'prints a margin that is the distance less the block with %o',
    (tweaks) => {
      for (const block of [100, ...range(230, 256), 360]) {
        const { value, verdict, success } = headlineOf(longjump, { ...tweaks, block });
        if (verdict.includes('catches the lip')) {
          expect([success, Math.ceil(Number.parseFloat(value) + 0.01)]).toEqual([true, expect.closeTo(block, -0.5)]);
          continue;
        }
        const margin = Number(verdict.match(/: ([\d.]+) u/)?.[1] ?? 0);
        expect(block + (success ? margin : -margin)).toEqual(near(Number.parseFloat(value)));
      }
    },
  );

  test.each([{ prestrafe: 250 }, { sync: 0 }, { tuck: 'off' }])('falls short with %o', (tweaks) => {
    expect(resultsOf(longjump, tweaks).made).toBe(false);
  });

  test.each([1, 2, 3])('takes off from the edge even with %d strafes and the fastest mouse', (strafes) => {
    for (const sync of [30, 100])
      expect(resultsOf(longjump, { strafes, sync, turn: 7, block: 100 })).toMatchObject({
        frames: 73,
        prestrafe: near(275),
      });
  });

  test('gains as much from two strafes as from six, and goes less far', () => {
    const [two, six] = [2, 6].map((strafes) => resultsOf(longjump, { strafes, block: 220 }));
    expect(two?.gain).toBeGreaterThan(0.9 * six?.gain);
    expect(two?.distance).toBeLessThan(Number(six?.distance) - 10);
  });
});

describe.each(['cs16', 'csgo'])('the sync of a longjump in %s', (game) => {
  test.each([{}, { strafes: 1 }, { strafes: 14 }, { turn: 0.5 }, { tuck: 'off' }, { block: 252 }, { block: 290 }])(
    'is the share of frames that the verdict counts with %o',
    (tweaks) => {
      for (const sync of [0, 2, 54, 55, 85, 95, 100]) {
        const { value, verdict } = headlineOf(longjumpSync, { ...tweaks, game, sync });
        const [, gained, frames] = verdict.match(/(\d+) of (\d+)/);
        expect(`${Math.floor((100 * gained) / frames)}%`, verdict).toBe(value);
        expect(verdict.includes('machine')).toBe(sync === 100);
      }
    },
  );
});

test.each([longjump, countjump])('the plainer jump drawn beside a default misses the block that it lands', (figure) => {
  const { jump, plain } = evaluated(figure).outcome;
  expect([jump.made, plain.made, plain.gap]).toEqual([true, false, jump.gap]);
  expect(plain.recording.frames.at(-1).top).toBeLessThan(0);
});

describe('the hands in a block jump', () => {
  test.each([{}, { strafes: 4, sync: 70 }, { strafes: 9, sync: 100, turn: 4, tuck: 'off' }])(
    'give one distance in both figures and at any block with %o',
    (hands) => {
      const { distance } = resultsOf(longjump, { ...hands, prestrafe: 272 });
      for (const block of [220, 250, 265]) {
        expect(resultsOf(longjump, { ...hands, prestrafe: 272, block }).distance).toBe(distance);
        expect(resultsOf(countjump, { ...hands, prestrafe: 272, block, technique: 'long' }).distance).toBe(distance);
      }
    },
  );

  test.each([longjump, countjump])('make six presses and six sweeps of the mouse', (figure) => {
    const { recording, flight } = evaluated(figure).outcome.jump;
    const inputs = recording.frames
      .slice(flight.takeOff.index, flight.landing.index + 1)
      .map(({ speed, command }) => ({ speed, yaw: command.yaw, keys: command.side > 0 ? 'D' : 'A' }));
    for (const { strafes } of [strafesByKeys(inputs), strafesByMouse(inputs)])
      expect(strafes.map(({ key }) => key).join('')).toBe('DADADA');
  });
});

describe('a longjump in CS:GO', () => {
  test.each([
    [15.625, 223.4, 250.4],
    [7.8125, 225.4, 266.9],
  ])('at %d ms lies between no strafing and the ideal, from a plain run', (msec, plain, ideal) => {
    const { distance, ...results } = resultsOf(longjump, { game: 'csgo', msec });
    expect(results).toMatchObject({ prestrafe: near(250), made: true, strafes: 6 });
    expect(distance).toBeGreaterThan(plain);
    expect(distance).toBeLessThan(ideal);
  });

  test('says that a faster start needs a plugin', () => {
    expect(resultsOf(longjump, { game: 'csgo', prestrafe: 276 }).prestrafe).toEqual(near(276));
    expect(headlineOf(longjump, { game: 'csgo', prestrafe: 276 }).verdict).toContain('plugin');
    expect(headlineOf(longjump, { game: 'csgo' }).verdict).not.toContain('plugin');
  });
});

describe('a double duck', () => {
  test('climbs 35 at 240 u/s, well ahead of a jumper slowed by stamina', () => {
    const { lead, ...results } = resultsOf(doubleDuck);
    expect(results).toMatchObject({ clean: true, speed: near(240), slowest: near(230.4) });
    expect(lead).toBeGreaterThan(90);
    expect(resultsOf(doubleDuck, { game: 'half-life' }).lead).toEqual(near(0, 0));
  });

  test('leaves the jumper behind whenever the verdict says so', () => {
    for (const height of [20, 28, 35])
      for (const early of range(-2, 15)) {
        const { headline, results } = evaluated(doubleDuck, { height, early }).outcome;
        expect(headline.verdict.includes('falls behind')).toBe(results.clean);
        if (results.clean) expect(results.lead).toBeGreaterThan(50);
      }
  });

  test('has four frames in which to tap for a box of 35', () => {
    expect(range(-2, 15).filter((early) => resultsOf(doubleDuck, { early }).clean)).toEqual([0, 1, 2, 3]);
  });

  test('climbs 36 with 4 ms frames, and never with 10 ms ones', () => {
    expect(range(-2, 15).some((early) => resultsOf(doubleDuck, { height: 36, early }).climbs)).toBe(false);
    expect(resultsOf(doubleDuck, { height: 36, early: 0, msec: 4 }).clean).toBe(true);
  });
});

describe('a countjump', () => {
  test('turns 277 into 297.73 in 21 frames, and then jumps as high as a longjump', () => {
    const { frames, height } = resultsOf(countjump, { technique: 'long', block: 250 });
    const tap = { afterFriction: near(265.92), takeOff: near(297.73), airFrames: 21, squareGain: near(875) };
    expect(resultsOf(countjump)).toMatchObject({ ...tap, frames, height: near(height), made: true });
    expect(resultsOf(countjump, { technique: 'long' }).made).toBe(false);
  });

  test('reaches 298.86 by strafing on the press too, and 300.40 from the best prestrafe', () => {
    expect(resultsOf(countjump, { ground: 'on' }).takeOff).toEqual(near(298.86));
    const best = resultsOf(countjump, { ground: 'on', prestrafe: 278.79, aim: 320 });
    expect(best).toMatchObject({ takeOff: near(300.4, 1), capped: true });
  });

  test('lands the block that a straight run-up misses', () => {
    const { jump, straight, results } = evaluated(countjumpRunUp).outcome;
    expect(results).toMatchObject({ takeOff: near(299), straightTakeOff: near(250) });
    expect([jump.made, straight.made]).toEqual([true, false]);
    const runUp = straight.recording.frames.slice(0, straight.edge.index + 1);
    for (const { vy } of runUp) expect(vy).toEqual(near(straight.edge.vy));
  });

  test('is beaten by under a unit, and by nothing once the others meet the cap', () => {
    expect(resultsOf(countjumpLeague)).toEqual({ ahead: near(0.89), cut: 0 });
    expect(resultsOf(countjumpLeague, { aim: 320 })).toEqual({ ahead: 0, cut: 6 });
  });

  test('escapes the edge friction that slows a longjump', () => {
    expect(resultsOf(countjump, { deep: 'on' })).toEqual(resultsOf(countjump));
    expect(resultsOf(countjump, { deep: 'on', technique: 'long' }).takeOff).toBeLessThan(240);
  });

  test.each(['straight', 'turning'])('from a plain run gives 276.05, and 298.05 when doubled (%s)', (technique) => {
    expect(resultsOf(countjump, { prestrafe: 250, ground: 'on' }).takeOff).toEqual(near(276.05));
    expect(resultsOf(countjump, { prestrafe: 250, ground: 'on', technique }).takeOff).toEqual(near(298.05, 1));
  });

  test.each(['standup', 'turning', 'straight', 'multi', 'weird'])(
    'keeps 299.97 and is cut at 299.98 (%s)',
    (technique) => {
      expect(resultsOf(countjump, { technique, aim: 299.97 })).toMatchObject({ capped: false, made: true, frames: 73 });
      expect(resultsOf(countjump, { technique, aim: 299.98 })).toMatchObject({ capped: true, made: false });
    },
  );

  test('loses over 40 units between 299.97 and 299.98, and wins none back above that', () => {
    const [kept, cut, fastest] = [299.97, 299.98, 315].map((speed) => resultsOf(countjumpCap, { speed }));
    expect([kept, cut]).toMatchObject([
      { takeOff: near(299.97, 3), made: true },
      { capped: true, made: false },
    ]);
    expect(kept.distance - cut.distance).toBeGreaterThan(40);
    expect(fastest).toMatchObject({ takeOff: near(315) });
    expect(Math.abs(fastest.distance - cut.distance)).toBeLessThan(0.1);
  });

  test('with a stand-up has 30 frames, the last ones weak, and reaches 303.43', () => {
    const expected = { airFrames: 30, squareGain: near(430.19), takeOff: near(303.43), capped: true };
    expect(resultsOf(countjump, { technique: 'standup', aim: 320 })).toMatchObject(expected);
  });

  test('is matched by a drop bhop only after 132 frames in the air', () => {
    const from = (ledge) => resultsOf(countjump, { technique: 'drop', ledge });
    expect(from(40).made).toBe(false);
    expect(from(336)).toMatchObject({ airFrames: 131, stamina: near(5.79) });
    expect(from(338)).toMatchObject({ airFrames: 132, stamina: 0, height: near(44.99) });
  });
});

describe.each(['cs16', 'half-life'])('a scroll on landing in %s', (game) => {
  const scroll = (tweaks) => resultsOf(scrollDuckTiming, { game, ...tweaks });

  test('costs one frame of friction on time, and one more for each frame late', () => {
    for (const timing of [0, 1, 4]) {
      const { start, ...results } = scroll({ clicks: 1, timing });
      expect(results).toMatchObject({ groundFrames: timing + 1, kept: near(Number(start) * 0.96 ** (timing + 1)) });
    }
  });

  test('does nothing one frame early, unless that frame falls past the floor', () => {
    const early = (fall) => scroll({ clicks: 1, timing: -1, fall });
    expect(early(18)).toMatchObject({ lifted: false, stuck: false });
    expect(range(18, 38).filter((fall) => early(fall).stuck)).toEqual([27]);
  });

  test('is one long press when the notches touch', () => {
    expect(scroll({ clicks: 5, spacing: 2 })).toMatchObject({ lifted: true, groundFrames: 1 });
    expect(scroll({ clicks: 5, spacing: 1 })).toMatchObject({ lifted: false, stuck: true });
    expect(scroll({ clicks: 5, spacing: 1, timing: 2 })).toMatchObject({ lifted: true, groundFrames: 5 });
  });
});

describe('a groundstrafe', () => {
  test('levels off at 478.2, or 459.1 after friction', () => {
    const expected = { level: near(478.2, 1), afterFriction: near(459.1, 1), airFrames: 21, groundFrames: 1 };
    expect(resultsOf(groundstrafe)).toMatchObject(expected);
  });

  test('with stand-ups has 30 frames in the air and 2 on the ground, and levels off at 376.5', () => {
    const expected = { level: near(376.5, 1), airFrames: 30, groundFrames: 2 };
    expect(resultsOf(groundstrafe, { style: 'standup' })).toMatchObject(expected);
  });

  test.each([
    [{}, 430.19 + 20 * 875, 0.96],
    [{ late: 2 }, 430.19 + 20 * 875, 0.96 ** 3],
    [{ style: 'standup' }, 11 * 430.19 + 19 * 875, 0.96 ** 2],
  ])('levels off where the formula says with %o', (tweaks, gain, kept) => {
    expect(resultsOf(groundstrafe, tweaks).level).toEqual(near(Math.sqrt(gain / (1 - kept ** 2)), 1));
  });

  test('gains little from more air acceleration or from strafing on the ground', () => {
    expect(resultsOf(groundstrafe, { airaccelerate: 100 }).level).toEqual(near(491, 1));
    expect(resultsOf(groundstrafe, { ground: 'on' })).toMatchObject({
      level: near(487.15, 1),
      eighth: near(382.55, 1),
    });
  });

  test('peaks above a run when three frames late, but not four', () => {
    expect(resultsOf(groundstrafe, { late: 3 }).level).toBeGreaterThan(250);
    expect(resultsOf(groundstrafe, { late: 4 }).level).toBeLessThan(250);
  });
});

describe('published figures', () => {
  test('FAME’s tap from 263.89 to 293.25 took 91% of the possible gain', () => {
    const { afterFriction, takeOff } = resultsOf(countjump, { prestrafe: 263.89 / 0.96 });
    expect([afterFriction, takeOff]).toEqual([near(263.89), near(295.9, 1)]);
    expect((293.25 ** 2 - 263.89 ** 2) / (Number(takeOff) ** 2 - 263.89 ** 2)).toEqual(near(0.91));
    expect(resultsOf(countjump, { prestrafe: 263.89, ground: 'on' }).takeOff).toBeLessThan(293.25);
  });

  test.each([
    ['longjump', 268.2, longjump],
    ['countjump', 280.0, countjump],
  ])('the recorded ideal %s measures %d, further than the human one drawn', (name, distance, figure) => {
    const [recording] = recordingsOf('cs16').filter((each) => each.name === name);
    const recorder = new Recorder(cs16, recording);
    for (const { frames = 1, ...command } of recording.commands) recorder.play(frames, command);
    const flight = flightsOf(recorder.recording).at(-1);
    expect(flight.frames).toBe(73);
    expect(jumpStats(cs16, recorder.recording, flight).distance).toEqual(near(distance, 1));
    expect(resultsOf(figure).distance).toBeLessThan(distance);
  });

  test('a prestrafe can hold 277, and sinks towards 278.79 from above it', () => {
    expect(resultsOf(longjump, { prestrafe: 277 }).prestrafe).toEqual(near(277));
    expect(resultsOf(longjump, { prestrafe: 278.8 }).prestrafe).toBeLessThan(278.8);
    expect(resultsOf(longjump, { prestrafe: 278.79 }).prestrafe).toEqual(near(278.79, 4));
  });
});
