import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixed } from '../../drawing/format.ts';
import { source } from '../../movement/games/index.ts';
import { bestTenth, gainZone, speedByFormula } from '../../techniques/push.ts';
import { anyGame } from '../any-game.ts';
import { tableOf } from '../table.ts';
import { evaluated, headlineOf, resultsOf } from '../testing.ts';
import bestTurnFigure from './best-turn.tsx';
import duckedStrafe from './ducked-strafe.tsx';
import gainByAngle from './gain-by-angle.tsx';
import gainMap from './gain-map.tsx';
import mouseSpeed from './mouse-speed.tsx';
import { SIDE_KEY_GAMES } from './parts/games.ts';
import { heldJump } from './parts/jump.ts';
import { bestPush, bestTurn, gainsAt, onePush, verdictOn } from './parts/one-push.ts';
import { packStrokes, UNDERWAY, unpackStrokes } from './parts/strokes.ts';
import pushSpiral from './push-spiral.tsx';
import strafeByHand from './strafe-by-hand.tsx';
import strafeCount from './strafe-count.tsx';
import strafeHands from './strafe-hands.tsx';
import strafeIntro from './strafe-intro.tsx';
import tickRate from './tick-rate.tsx';
import turnRate from './turn-rate.tsx';
import wishDirection from './wish-direction.tsx';
import wishLimit from './wish-limit.tsx';
import wishShadow from './wish-shadow.tsx';
import wishVector from './wish-vector.tsx';

const near = (value, digits = 2) => expect.closeTo(value, digits);
const whole = (value) => near(value, 0);

test.each(strafeIntro.params.game.options)('in $label strafing pulls away from holding forward', ({ key }) => {
  const { start, forward, strafing, lead, stray } = resultsOf(strafeIntro, { game: key });
  expect(forward).toBeCloseTo(start);
  expect(strafing).toBeGreaterThan(1.15 * start);
  expect(lead).toBeGreaterThan(64);
  expect(stray).toBeLessThan(62);
});

test('a race that grows jump by jump is the race that is run at once', async () => {
  const grown = [1, 2, 5].map((jumps) => resultsOf(strafeIntro, { game: 'cs16', jumps })).at(-1);
  const { default: fresh } = await import('./strafe-intro.tsx?fresh');
  expect(resultsOf(fresh, { game: 'cs16', jumps: 5 })).toEqual(grown);
});

describe.each(anyGame('source').options)('in $label', ({ key, value: game }) => {
  test('the curve that is drawn is the gain that the core gives', () => {
    const property = fc.property(fc.nat(1100), fc.nat(180), (speed, angle) => {
      const { law, gain, recording } = onePush({ game }, speed, angle);
      if (!game.frame.roundsVelocity) expect(recording.frames[1].speed - speed).toBeCloseTo(gain, 9);
      expect(gainsAt({ game }, speed)(angle)).toBe(gain);
      // Quake III stores its angles in steps of 0.0055°.
      expect(gain).toBeCloseTo(speedByFormula(law, angle) - speed, 1);
    });
    fc.assert(property, { seed: 30 });
  });

  test('speed is gained from the edge of the dead zone to the start of braking, and nowhere else', () => {
    const { law } = onePush({ game }, 500, 0);
    const { from, to } = gainZone(law);
    const angles = [from, to].flatMap((angle) => [angle - 0.02, angle + 0.02]);
    expect(angles.map(gainsAt({ game }, 500)).map(Math.sign)).toEqual([0, 1, 1, -1]);
  });

  test('the angle that is called best beats the tenths of a degree round it, at any frame rate', () => {
    const property = fc.property(
      fc.integer({ min: 330, max: 800 }),
      fc.constantFrom(1, 4, 8, 14, 17, 33),
      (speed, msec) => {
        const gainAt = gainsAt({ game, msec }, speed);
        const best = bestTenth(onePush({ game, msec }, speed, 0).law);
        const calledBest = (angle) => verdictOn(onePush({ game, msec }, speed, angle)).includes('best');
        expect(calledBest(best)).toBe(true);
        for (const off of [-0.2, -0.1, 0.1, 0.2]) {
          // Quake III's steps of view blur the last digit.
          expect(gainAt(best + off)).toBeLessThan(gainAt(best) + 0.002);
          expect(calledBest(best + off)).toBe(false);
        }
      },
    );
    fc.assert(property, { seed: 30, numRuns: 20 });
  });

  test('the best turn that is drawn is the one that the core makes', () => {
    const { law, turn } = bestPush({ game }, 500);
    expect(bestTurn(law)).toBeCloseTo(turn);
  });

  test('each figure of one frame starts on a gain', () => {
    for (const figure of [wishVector, gainByAngle]) expect(resultsOf(figure, { game: key }).gain).toBeGreaterThan(0);
  });

  test('a steady mouse a little to the safe side of the ideal earns most of its gain', () => {
    // Deadstrafe is a matter of its own, which a high air acceleration hides.
    const air = { game: key, ...(game.air.deadstrafeGrip && { acceleration: 1000 }) };
    const { idealRate } = resultsOf(turnRate, air);
    expect(resultsOf(turnRate, { ...air, rate: (key === 'vq3' ? 1.2 : 0.9) * idealRate }).efficiency).toBeGreaterThan(
      80,
    );
  });
});

test('any keys give the same push when the view makes up the difference', () => {
  expect(resultsOf(wishDirection).spread).toBeCloseTo(90);
  expect(resultsOf(wishDirection, { same: 'wish' })).toEqual({
    spread: near(0),
    forwardPush: near(30),
    sidePush: near(30),
  });
});

test('the shadow is the whole speed straight ahead, nothing at a right angle, and negative beyond', () => {
  expect([0, 90, 105].map((angle) => resultsOf(wishShadow, { angle }).shadow)).toEqual([100, near(0), near(-25.88)]);
});

test('room opens just past acos(30/v), and the push fills it', () => {
  expect(resultsOf(wishLimit).added).toBeCloseTo(resultsOf(wishLimit).room);
  expect(resultsOf(wishLimit, { speed: 400, angle: 85.69 }).added).toBe(0);
  expect(resultsOf(wishLimit, { speed: 400, angle: 85.71 }).added).toBeGreaterThan(0);
});

test('braking from 400 leaves 374, 10 and −30 at air accelerations of 10, 150 and 1000', () => {
  const left = [10, 150, 1000].map(
    (acceleration) => resultsOf(wishVector, { speed: 400, angle: 180, acceleration }).onward,
  );
  expect(left).toEqual([374, 10, -30].map(whole));
});

test('sideways pushes add 900 each to the square of the speed, which is a factor of 1.4 only from 30', () => {
  const { start, last, frames } = resultsOf(pushSpiral);
  expect(last ** 2 - start ** 2).toBeCloseTo(900 * frames);
  expect(resultsOf(pushSpiral, { speed: 30 }).first).toBeCloseTo(30 * Math.SQRT2);
});

test('at 400 the gain peaks at a right angle', () => {
  const gains = [86, 87, 88, 89, 90, 92, 95, 100].map(gainsAt({ game: source }, 400));
  expect(gains).toEqual([0.152, 0.577, 0.88, 1.063, 1.123, 0.88, -0.394, -4.936].map((gain) => near(gain)));
  expect(resultsOf(gainByAngle, { speed: 400, acceleration: 10 })).toMatchObject({
    best: near(89.4, 1),
    bestGain: near(1.1),
  });
});

test('a whole jump at acos(30/v) gains nothing, and one at a right angle takes 260 to 366', () => {
  expect(resultsOf(gainByAngle, { angle: 83.37 })).toMatchObject({ edge: near(83.37), landing: near(260) });
  expect(resultsOf(gainByAngle, { angle: 90 }).landing).toEqual(whole(366));
});

test('the best first angle of a CS 1.6 longjump from 276 is 88.96°', () => {
  expect(resultsOf(gainByAngle, { game: 'cs16', speed: 276 }).best).toBeCloseTo(88.96);
});

test('holding forward from a standstill reaches 30', () => {
  expect(heldJump({ game: source }, 0, 0).landing.speed).toBeCloseTo(30);
  expect(resultsOf(gainMap, { speed: 0, angle: 0 }).after).toBeCloseTo(30);
});

test('turning at 180°/s takes 260 to 320 with the matching key, and to 262 with the other', () => {
  expect(resultsOf(turnRate, { speed: 260 }).landing).toEqual(whole(320));
  expect(resultsOf(turnRate, { speed: 260, key: 'other' }).landing).toBeLessThan(262.5);
});

test('a hasty turn gains at a high air acceleration and loses at a low one', () => {
  expect(resultsOf(turnRate, { rate: 600 }).landing).toBeGreaterThan(440);
  expect(resultsOf(turnRate, { rate: 600, acceleration: 10 }).landing).toBeLessThan(300);
});

test('the best mouse speed falls as speed rises, and converts to counts and centimetres', () => {
  expect([260, 400, 1000].map((speed) => resultsOf(mouseSpeed, { speed }).rate)).toEqual([658, 429, 172].map(whole));
  // At a sensitivity of 2 and 800 DPI, a full turn takes 25.98 cm.
  const { rate, cmPerSecond } = resultsOf(mouseSpeed);
  expect((360 * cmPerSecond) / rate).toBeCloseTo(25.98);
});

test('1, 2, 4 and 10 strafes all land at 476, after 77, 246, 304 and 321 units', () => {
  for (const [strafes, travel] of [
    [1, 77],
    [2, 246],
    [4, 304],
    [10, 321],
  ])
    expect(resultsOf(strafeCount, { strafes })).toMatchObject({ strafes, travel: whole(travel), landing: whole(476) });
});

test('one jump from 260 ends at 334, 366 and 391 on 66, 100 and 128 tick', () => {
  expect([66, 100, 128].map((rate) => resultsOf(tickRate, { rate }).landing)).toEqual([334, 366, 391].map(whole));
});

test('deadstrafe weakens 17 of 74 ticks, until a quarter of the push fills the room', () => {
  expect(resultsOf(tickRate, { acceleration: 10 })).toMatchObject({ ticks: 74, weakTicks: 17 });
  expect(resultsOf(tickRate, { acceleration: 40 }).weakTicks).toBe(17);
  expect(resultsOf(tickRate, { acceleration: 47 }).weakTicks).toBe(0);
  expect(resultsOf(tickRate, { game: 'cs16' }).weakTicks).toBe(0);
});

test('ducking in CS 1.6 halves the gain and needs a third of the turn, and costs nothing in Source', () => {
  expect(resultsOf(duckedStrafe)).toMatchObject({
    standingWorth: near(875),
    duckedWorth: near(430.19),
    mistakenWorth: near(207.9, 1),
    standingTurn: near(5.09),
    duckedTurn: near(1.7, 1),
  });
  const { duckedWorth, standingWorth } = resultsOf(duckedStrafe, { game: 'source', acceleration: 10 });
  expect(duckedWorth).toBeCloseTo(standingWorth);
  expect(resultsOf(duckedStrafe, { game: 'source' }).share).toBe(100);
});

test.each(SIDE_KEY_GAMES.options)(
  'in $label the mouse speed that is advised gains nearly all that a steady one can',
  ({ key }) => {
    const { rate } = resultsOf(mouseSpeed, { game: key });
    const { bestRate } = resultsOf(bestTurnFigure, { game: key });
    const gainAt = (rate) => {
      const { landing, speed } = resultsOf(turnRate, { game: key, rate });
      return landing - speed;
    };
    expect(gainAt(0.9 * rate)).toBeGreaterThan(0.8 * gainAt(bestRate));
  },
);

test('stock CS:GO is best at 140°/s, and a bhop server’s pace loses speed there', () => {
  const { bestRate, landing, speed } = resultsOf(bestTurnFigure, {
    game: 'csgo',
    rate: resultsOf(bestTurnFigure).bestRate,
  });
  expect(bestRate).toBe(140);
  expect(landing).toBeLessThan(speed - 50);
  expect(resultsOf(bestTurnFigure, { game: 'csgo', rate: 280 }).landing).toBeLessThan(speed + 1);
});

test.each(['hl2', 'tf2'])('in %s the cap on a jump does not count against a fast strafe', (game) => {
  expect(resultsOf(turnRate, { game, speed: 400, rate: 50 }).landing).toBeGreaterThan(400);
});

test.each(SIDE_KEY_GAMES.options)(
  'in $label human hands gain as much backwards, where key and mouse disagree',
  ({ key }) => {
    const [ahead, behind] = ['forwards', 'backwards'].map((facing) => resultsOf(strafeHands, { game: key, facing }));
    expect(ahead.landing).toBeGreaterThan(ahead.start + 10);
    expect(ahead.turn).toBeLessThan(110);
    expect(behind.landing).toBeCloseTo(ahead.landing, 0);
    expect([ahead.keySync, behind.keySync]).toEqual([100, 0]);
  },
);

test('the ducked jump is the shorter as well as the slower', () => {
  const { standing, ducked, focus } = evaluated(duckedStrafe).outcome;
  expect(ducked.jump.recording.frames[focus].x).toBeLessThan(standing.jump.recording.frames[focus].x);
});

describe('a jump made by hand', () => {
  const held = (stroke) => packStrokes(Array(80).fill(stroke));

  test.each(SIDE_KEY_GAMES.options)('starts in $label with an example that can be beaten', ({ key }) => {
    const { efficiency } = resultsOf(strafeByHand, { game: key });
    expect(efficiency).toBeGreaterThan(25);
    expect(efficiency).toBeLessThan(80);
  });

  test('scores a steady turn near the ideal, and the wrong key near nothing', () => {
    expect(resultsOf(strafeByHand, { input: held({ turn: 3.9, key: 0 }) }).efficiency).toBeGreaterThan(97);
    expect(resultsOf(strafeByHand, { input: held({ turn: 3.9, key: 1 }), keys: 'manual' }).efficiency).toBeGreaterThan(
      97,
    );
    expect(resultsOf(strafeByHand, { input: held({ turn: 2, key: -1 }), keys: 'manual' }).efficiency).toBeLessThan(3);
  });

  test('is scored in a game with a longer jump, and only waits while it is being played', () => {
    const input = held({ turn: 2, key: 0 });
    expect(headlineOf(strafeByHand, { input, game: 'cpm' }).label).toBe('efficiency');
    expect(headlineOf(strafeByHand, { input: input + UNDERWAY, game: 'cpm' }).label).toBe('so far');
  });

  test.each(SIDE_KEY_GAMES.options)('gets the percentage of its printed numbers in $label', ({ key }) => {
    for (const speed of [250, 400, 800]) {
      const { value, verdict } = headlineOf(strafeByHand, { game: key, speed });
      const [, gain, possible] = verdict.replace('−', '-').match(/([-\d.]+) u\/s of a possible ([\d.]+)/);
      expect(value).toBe(`${fixed((100 * gain) / possible)}%`);
    }
  });

  test('keeps its spelling in links, and survives being cut off', () => {
    const strokes = [
      { turn: 0, key: 0 },
      { turn: -21.5, key: -1 },
      { turn: 21.5, key: 1 },
      { turn: 3.9, key: 1 },
    ];
    expect(packStrokes(strokes)).toBe('hy00zwl8');
    expect(unpackStrokes('hy00zwl8')).toEqual(strokes);
    expect(unpackStrokes('hy00zwl')).toEqual(strokes.slice(0, 3));
  });
});

test('in VQ3 at 400 the best angle is 37.5°, and not 37.3°', () => {
  const verdicts = [37.3, 37.5].map((angle) => headlineOf(gainByAngle, { game: 'vq3', angle }).verdict);
  expect(verdicts.map((verdict) => verdict.includes('best'))).toEqual([false, true]);
});

test('turn-rate and ducked-strafe give percentages of the gains that they print', () => {
  const { landing, ideal, efficiency } = resultsOf(turnRate);
  expect(efficiency).toBeCloseTo((100 * Math.round(landing - 400)) / Math.round(ideal - 400));
  const { standing, ducked, focus, results } = evaluated(duckedStrafe).outcome;
  const gainOf = ({ jump }) => Math.round(jump.recording.frames[focus].speed - 280);
  expect(results.share).toBeCloseTo((100 * gainOf(ducked)) / gainOf(standing));
});

test.each([
  [turnRate, { game: 'washoi', speed: 1000 }, 'too weak'],
  [turnRate, { key: 'other', rate: 600 }, 'right through'],
  [turnRate, { game: 'cs16', speed: 200, rate: 550 }, 'Too fast'],
  [mouseSpeed, { game: 'washoi', speed: 1000 }, 'faded'],
  [mouseSpeed, { game: 'vq3', msec: 1 }, 'rounds'],
  [wishVector, { speed: 30, angle: 180 }, 'just as long'],
  [strafeCount, { strafes: 40, msec: 50 }, 'With 14 strafes'],
])('verdict %# gives the true reason', (figure, tweaks, reason) => {
  expect(headlineOf(figure, tweaks).verdict).toContain(reason);
});

test('a surfer’s speed, a fine mouse and 60 fps are taken as typed', () => {
  const { speed, dpi, rate } = resultsOf(mouseSpeed, { speed: 3500, dpi: 26000, msec: 1000 / 60 });
  expect([speed, dpi, rate]).toEqual([3500, 26000, near((60 * Math.atan(30 / 3500) * 180) / Math.PI)]);
});

test('the tables of the charts hold what is plotted', () => {
  const rowsOf = (figure) => tableOf(evaluated(figure)).rows;
  const { bestGain } = resultsOf(gainByAngle);
  expect(rowsOf(gainByAngle)).toContainEqual([90, near(bestGain), near(bestGain)]);
  const { rate, cmPerSecond } = resultsOf(mouseSpeed);
  expect(rowsOf(mouseSpeed)).toContainEqual([400, rate, cmPerSecond]);
  const [level, speed, from, to] = rowsOf(gainMap).findLast(([level]) => level === 1);
  expect([from, to].map(gainsAt({ game: source }, speed))).toEqual([near(level, 1), near(level, 1)]);
  expect(from).toBeLessThan(to);
});

test.each(['source', 'csgo', 'cs16'])('the speeds in turn-rate’s verdict differ by its readout in %s', (game) => {
  const { value, verdict } = headlineOf(turnRate, { game });
  const [, before, after] = verdict.match(/(\d+) u\/s becomes (\d+)/);
  expect(value).toBe(`+${after - before} u/s`);
});
