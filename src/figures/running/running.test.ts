import { describe, expect, test } from 'vitest';
import { cs16, GAMES, halfLife, source, washoi } from '../../movement/games/index.ts';
import { bestAngle } from '../../techniques/push.ts';
import { headlineOf, outcomes, resultsOf } from '../testing.ts';
import edgeFriction from './edge-friction.tsx';
import friction from './friction.tsx';
import { balancedSpeed, fastestAngle, groundLaw } from './parts/ground-law.ts';
import { runOffLedge } from './parts/ledge-run.ts';
import { idealTurn, lookingAside, settle } from './parts/prestrafe-run.ts';
import prestrafe from './prestrafe.tsx';
import prestrafeAngle from './prestrafe-angle.tsx';
import prestrafeRoom from './prestrafe-room.tsx';
import runUp from './run-up.tsx';
import slowMotion from './slow-motion.tsx';

const near = (value, digits = 2) => expect.closeTo(value, digits);

describe('friction', () => {
  test('takes 4% a frame in Half-Life, then a fixed 4 u/s until the player rests', () => {
    expect(resultsOf(friction)).toMatchObject({ firstLoss: near(12.8), frames: 54, distance: near(64.8) });
    expect(resultsOf(friction, { speed: 50 }).firstLoss).toEqual(near(4));
  });

  test('leaves the player drifting when there is no stop speed', () => {
    expect(resultsOf(friction, { stopSpeed: 0 }).left).toEqual(near(320 * 0.96 ** 70));
  });

  test('stops a Quake III run in 44 frames and 42.7 units', () => {
    expect(resultsOf(friction, { game: 'vq3' })).toMatchObject({ share: 4.8, frames: 44, distance: near(42.7) });
  });

  test('stops a Washoi run in 50 frames and 55.53 units, and takes least below the stop speed', () => {
    const slide = (speed) => resultsOf(friction, { game: 'washoi', speed });
    expect(slide(400)).toMatchObject({ afterOne: near(380.8), frames: 50, distance: near(55.53) });
    expect([slide(100).afterOne, slide(50).afterOne]).toEqual([near(95.2), near(45.2)]);
  });

  test('takes a share of a Source landing that grows with the length of a tick', () => {
    const landing = (msec) => resultsOf(friction, { game: 'source', speed: 400, msec });
    expect(landing(10)).toMatchObject({ afterOne: near(384), afterThree: near(353.9, 1), afterEight: near(288.6, 1) });
    expect([15, 7.8125].map((msec) => landing(msec).firstLoss / 4)).toEqual([near(6), near(3.125)]);
  });
});

test.each([
  ['csgo', 250],
  ['tf2', 240],
])('one tick on the ground in %s cuts a fast player to %d', (game, top) => {
  expect(resultsOf(friction, { game, speed: 400 })).toMatchObject({ afterOne: near(top), firstLoss: near(400 - top) });
  expect(headlineOf(friction, { game, speed: 400 }).verdict).toContain(`cuts you to ${top}`);
});

test('an old Half-Life runs at half pace at 501 fps, and at full pace at 500', () => {
  expect([500, 501].map((rate) => resultsOf(slowMotion, { rate }).distance)).toEqual([near(320), near(160.32)]);
});

describe('a run from rest', () => {
  test.each([
    ['half-life', 32, 320, 13],
    ['cs16', 12.5, 250, 41],
    ['vq3', 25.6, 320, 19],
    ['cpm', 38.4, 320, 11],
    ['washoi', 32, 400, 19],
  ])('in %s is pushed by %d a frame and reaches %d in %d frames', (game, push, speed, frames) => {
    expect(resultsOf(runUp, { game })).toMatchObject({ push: near(push), speed: near(speed), frames });
  });

  test.each([
    ['half-life', 'walk', 120],
    ['half-life', 'duck', 106.56],
    ['half-life', 'diagonal', 320],
    ['cs16', 'duck', 83.25],
    ['csgo', 'walk', 130],
    ['hl2', 'walk', 150],
    ['tf2', 'duck', 80],
    ['vq3', 'walk', 161],
    ['vq3', 'duck', 80],
    ['vq3', 'sideways', 320],
    ['vq3', 'diagonal', 320],
    ['washoi', 'diagonal', 280],
    ['washoi', 'walk', 280],
    ['washoi', 'duck', 140],
  ])('in %s with the gait %s settles at %d', (game, gait, speed) => {
    expect(resultsOf(runUp, { game, gait }).speed).toEqual(near(speed));
  });

  test('at a walk in Washoi gains 22.4 at first and takes 20 frames', () => {
    expect(resultsOf(runUp, { game: 'washoi', gait: 'walk' })).toMatchObject({ push: near(22.4), frames: 20 });
  });

  test('falls short when acceleration is below friction', () => {
    expect(resultsOf(runUp, { accelerate: 3 }).speed).toBeLessThan(240);
  });
});

describe('edge friction', () => {
  test('takes a CS 1.6 run from 250 to 208.5, first by 7.5 and last by 4.55', () => {
    const expected = {
      frames: 7,
      speed: near(208.5, 1),
      loss: near(16.6, 1),
      firstLoss: near(7.5),
      lastLoss: near(4.55),
    };
    expect(resultsOf(edgeFriction)).toMatchObject(expected);
  });

  test('takes twice what friction takes at the same spot above a shallow drop', () => {
    const { run, shallow } = outcomes(edgeFriction, {})();
    const [first] = run.overEdge;
    expect(run.entries[first].taken).toBeCloseTo(2 * shallow.entries[first].taken);
    expect(outcomes(edgeFriction, { ducked: 'on' })().shallow.overEdge.size).toBe(0);
  });

  test('leaves 204.4 when an eighth frame fits', () => {
    const run = runOffLedge({ game: cs16, drop: 70, ducked: false, edgeFriction: 2, msec: 10, from: -59.9 });
    expect([run.overEdge.size, run.brink.speed]).toEqual([8, near(204.4, 1)]);
  });

  test.each([
    ['off', 70],
    ['on', 52],
  ])('with ducked %s starts at a drop of %d', (ducked, drop) => {
    expect(resultsOf(edgeFriction, { ducked, drop: drop - 1 })).toMatchObject({ reach: drop, frames: 0, loss: 0 });
    expect(resultsOf(edgeFriction, { ducked, drop }).loss).toBeGreaterThan(16);
  });

  test('acts in Half-Life, but costs a straight run nothing', () => {
    expect(resultsOf(edgeFriction, { game: 'half-life' })).toMatchObject({ frames: 5, speed: near(320) });
  });
});

describe('a prestrafe', () => {
  test.each([
    ['cs16', 10, near(278.79)],
    ['source', 10, near(290, 0)],
    ['half-life', 10, near(498.2, 1)],
    ['half-life', 1, near(505.2, 1)],
    ['vq3', 8, near(409.7, 1)],
    ['cpm', 8, near(496.9, 1)],
  ])('in %s with frames of %d ms levels off at the published ceiling', (game, msec, best) => {
    expect(resultsOf(prestrafe, { game, msec }).best).toEqual(best);
  });

  test('levels off at 357.6 in Half-Life at 1,000 fps under doubled friction', () => {
    const sticky = { ...halfLife, start: (setup) => halfLife.start({ ...setup, settings: { friction: 8 } }) };
    expect(idealTurn({ game: sticky, msec: 1 }).speed).toEqual(near(357.6, 1));
  });

  test('turns at 294.2°/s in VQ3 and 445.5°/s in CPM', () => {
    expect(['vq3', 'cpm'].map((game) => resultsOf(prestrafe, { game }).bestRate)).toEqual([
      near(294.2, 1),
      near(445.5, 1),
    ]);
  });

  test.each(GAMES)('opens at the fastest angle in $name', (game) => {
    const fastest = fastestAngle(groundLaw({ game, msec: game.frame.usualMsec }));
    expect(prestrafe.params.angle.default(game)).toBe(Math.round(2 * fastest) / 2);
  });

  test('at 276 in CS 1.6 is best pushed at 26.3°', () => {
    const { limit, size, kept } = groundLaw({ game: cs16, msec: 10 });
    expect(bestAngle({ speed: 276 * kept, limit, size })).toEqual(near(26.3, 1));
  });

  test.each(prestrafe.params.game.options.map(({ key }) => key))('in %s nears the ceiling by default', (game) => {
    const { speed, best } = resultsOf(prestrafe, { game });
    expect(speed / best).toBeGreaterThan(0.99);
  });

  test.each(['csgo', 'tf2'])('does not exist in %s, and each figure says so', (game) => {
    const { speed, top } = resultsOf(prestrafe, { game });
    expect(speed).toEqual(near(top));
    for (const figure of [prestrafe, prestrafeRoom, prestrafeAngle])
      expect(headlineOf(figure, { game }).verdict).toMatch(/has no prestrafe/);
  });

  test('has room for only what friction took straight ahead, and for the whole push at an angle', () => {
    expect(resultsOf(prestrafeRoom, { angle: 0 })).toMatchObject({ room: near(10), speed: near(250) });
    const { room, push, speed } = resultsOf(prestrafeRoom);
    expect(room).toBeGreaterThan(push);
    expect(speed).toEqual(near(252.09));
  });

  test('gains nothing straight ahead, and loses speed at too wide an angle', () => {
    expect(resultsOf(prestrafe, { angle: 0 }).speed).toEqual(near(250));
    expect(resultsOf(prestrafe, { angle: 45 }).speed).toBeLessThan(230);
  });

  test('along a wall gives 381 in VQ3 without a turn', () => {
    expect(resultsOf(prestrafe, { game: 'vq3', place: 'wall', angle: 35 })).toMatchObject({ speed: 381, rate: 0 });
  });

  describe.each([halfLife, cs16, source, washoi])('in $name', (game) => {
    const law = groundLaw({ game, msec: 10 });

    test.each(['turn', 'wall'])('settles where the formula for a %s says, at every angle', (place) => {
      const track = { game, place, msec: 10 };
      for (let angle = 0; angle <= 70; angle += 5) {
        expect(settle(track, lookingAside(track, angle), 3).speed).toEqual(near(balancedSpeed(law, place, angle), 1));
      }
    });

    test('has the ceiling that the formula gives', () => {
      expect(idealTurn({ game, msec: 10 }).speed).toEqual(near(balancedSpeed(law, 'turn', fastestAngle(law))));
    });
  });
});

describe('beyond the sliders', () => {
  test('a fast slide is followed until it stops', () => {
    expect(resultsOf(friction, { speed: 2000 })).toMatchObject({ frames: 99, distance: near(468, 1), left: 0 });
  });

  test('a push that overshoots in one frame leaves the wish speed as it is', () => {
    expect(resultsOf(runUp, { accelerate: 100, msec: 33 })).toMatchObject({
      wish: near(320),
      push: near(1056),
      frames: 1,
    });
  });

  test('a speed that Quake III’s rounding holds is blamed on it', () => {
    expect(headlineOf(friction, { game: 'vq3', friction: 2, msec: 1, speed: 100 }).verdict).toContain(
      'Rounding holds the speed at 100',
    );
    expect(headlineOf(runUp, { game: 'vq3', accelerate: 2 }).verdict).toContain('rounding');
    expect(headlineOf(runUp, { game: 'source', accelerate: 2 }).verdict).not.toContain('rounding');
  });

  test('the table holds what friction took', () => {
    const { columns, rows } = friction.table(
      friction.compute({ game: halfLife, speed: 300, stopSpeed: 100, friction: 4, msec: 10 }),
    );
    expect(rows[1][columns.indexOf('taken')]).toBeCloseTo(12);
  });
});

test('the friction on show is its share of the speed on show', () => {
  const { recording, coming, focus } = outcomes(friction, {})();
  expect(coming[focus].taken).toBeCloseTo(0.04 * recording.frames[focus].speed);
});
