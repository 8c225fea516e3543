import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { halfLife } from '../../movement/games/index.ts';
import { climb } from '../../techniques/stairs.ts';
import { evaluate } from '../evaluate.tsx';
import { settingsOf } from '../state.ts';
import { headlineOf, outcomes, resultsOf } from '../testing.ts';
import { framesOf } from './parts/input-list.tsx';
import { repeatingSpeed, speedsIn, windowEdge } from './parts/windows.ts';
import stairClimb from './stair-climb.tsx';
import stairDrift from './stair-drift.tsx';
import stairMap from './stair-map.tsx';
import stairSolver from './stair-solver.tsx';
import stairWalk from './stair-walk.tsx';

const near = (value, digits = 2) => expect.closeTo(value, digits);

describe('running into stairs', () => {
  test.each(['half-life', 'cs16', 'source', 'vq3'])('in %s a rise of 18 is walked up, and 19 is not', (game) => {
    expect(resultsOf(stairWalk, { game, way: 'walk', rise: 18 }).stopped).toBe(false);
    expect(resultsOf(stairWalk, { game, way: 'walk', rise: 19 }).stopped).toBe(true);
  });

  test('a walker rises by the height of the step, and friction takes the extra speed', () => {
    expect(resultsOf(stairWalk, { way: 'walk' })).toMatchObject({ stepUp: near(12), left: near(320) });
  });

  test('a riser stops a flight or a jump, except in Quake III', () => {
    for (const game of ['half-life', 'cs16', 'source', 'csgo', 'hl2', 'tf2'])
      expect(resultsOf(stairWalk, { game }).left).toBe(0);
    expect(resultsOf(stairWalk, { way: 'jump' }).left).toBe(0);
    expect(resultsOf(stairWalk, { game: 'vq3' }).stopped).toBe(false);
  });

  test('a stopped player is never shown at the top, and the walker beside them is', () => {
    const { walker, flier } = outcomes(stairWalk, {})();
    expect([walker, flier].map(({ recording }) => recording.frames.at(-1).feet)).toEqual([near(60, 1), near(12, 1)]);
  });

  test('the cap on a fast jump is not taken for a riser', () => {
    expect(headlineOf(stairWalk, { way: 'jump', speed: 2000 }).verdict).not.toContain('Of 2000');
  });

  test('only the speed into the riser is lost', () => {
    expect(resultsOf(stairWalk, { speed: 300, sideways: 200 })).toMatchObject({ stopped: true, left: near(200) });
  });
});

describe('tapping up 32 × 8 steps', () => {
  const climbed = (tweaks) => resultsOf(stairClimb, tweaks);

  test('200 u/s is constant, and is kept to the top', () => {
    expect(climbed({ steps: 8 })).toMatchObject({ clean: true, style: 'constant', airFrames: 15, topSpeed: near(200) });
  });

  test('the constant speed works from every offset but the very edge', () => {
    for (let offset = 0.5; offset <= 32; offset += 0.5) expect(climbed({ offset, steps: 20 }).clean).toBe(true);
    expect(climbed({ offset: 0 }).first).toBe('colliding');
  });

  test('leading taps last up to 227 u/s, and trailing ones down to 186', () => {
    expect(climbed({ speed: 227 })).toMatchObject({ clean: true, style: 'leading' });
    expect(climbed({ speed: 228 }).clean).toBe(false);
    expect(climbed({ speed: 186 })).toMatchObject({ clean: true, style: 'trailing' });
    expect(climbed({ speed: 185 }).clean).toBe(false);
  });

  test('the offset is set no further than the tread allows', () => {
    expect(settingsOf(stairClimb.params, { offset: 48 }).offset).toBe(31.9);
    expect(settingsOf(stairClimb.params, { offset: 100, tread: 128 }).offset).toBe(100);
  });

  test('twice the constant speed hits a riser', () => {
    expect(climbed({ speed: 400 }).first).toBe('colliding');
  });

  test('pressing duck at the edge, five steps allow 248 u/s but not 252', () => {
    expect(climbed({ steps: 5, speed: 248, offset: 2.48 }).clean).toBe(true);
    expect(climbed({ steps: 5, speed: 252, offset: 2.52 }).clean).toBe(false);
  });

  test('the frame rate moves the constant speed', () => {
    expect(climbed({ msec: 4 }).first).toBe('trailing');
    expect(climbed({ msec: 20 }).first).toBe('leading');
  });

  test('CS 1.6 loses 4% at every tap', () => {
    expect(climbed({ game: 'cs16' }).clean).toBe(false);
    expect(climbed({ game: 'cs16', speed: 220 })).toMatchObject({ clean: true, topSpeed: near(220 * 0.96 ** 6) });
  });

  test('a duck in the air gains several steps at once, or one too tall to walk up', () => {
    expect(climbed({ airDuck: 'on', speed: 380 })).toMatchObject({ clean: true, gained: 3 });
    expect(climbed({ airDuck: 'on', rise: 20, speed: 155 }).clean).toBe(true);
    expect(climbed({ rise: 20, speed: 155 }).clean).toBe(false);
  });
});

test.each([
  [{}, ['Just right: 200 u/s reaches the top', 'Too fast: 228 u/s hits a step']],
  [{ speed: 180 }, ['Just right: 200 u/s reaches the top', 'Too slow: 180 u/s hits a step']],
  [{ speed: 227 }, ['Just right: 200 u/s reaches the top', '227 u/s reaches the top']],
  [{ game: 'cs16', speed: 180 }, ['200 u/s hits a step', '180 u/s hits a step']],
  [{ rise: 20 }, ['228 u/s hits a step']],
])('with %o, the drifting climbs are named for what happens to them', (tweaks, headings) => {
  expect(outcomes(stairDrift, tweaks)().headings).toEqual(headings);
});

test('the strip of speeds is a slice of the map, holes and all', () => {
  const square = (from, to) => [
    [from, from],
    [to, from],
    [to, to],
    [from, to],
    [from, from],
  ];
  const region = { level: 0.5, rings: [square(0, 1000), square(250, 500)] };
  expect(speedsIn(region, 0.3)).toEqual([
    [100, 200],
    [300, 500],
  ]);
  for (const share of [0, 1]) expect(speedsIn(region, share)).toEqual([[100, 500]]);
});

describe('on 32 × 4 steps', () => {
  const stairs = { game: halfLife, tread: 32, rise: 4, steps: 40, msec: 10, steady: true, airDuck: false };
  const climbAt = (speed, offset, changes = {}) =>
    climb({ ...stairs, ...changes, speed }, offset, () => changes.airDuck);
  const mixed = repeatingSpeed(stairs, [1, 2]);

  test('the map opens on taps that gain one step and two in turn', () => {
    // No result depends on the map, which takes seconds to sweep.
    const figure = { ...stairMap, id: '', article: '' };
    expect(evaluate(figure, settingsOf(figure.params, {}), []).outcome.results).toMatchObject({
      clean: true,
      style: 'mixed',
      gains: expect.stringMatching(/^(12){12}/),
      single: near(168.42),
      double: near(400),
      mixed: near(274.29),
      mixedWindow: near(11.89),
    });
  });

  test('at the mixed speed a tap leads below an offset of 11.9, and then meets a band that collides', () => {
    const kinds = [11.8, 12, 14.6, 14.7, 20, 21].map((offset) => climbAt(mixed, offset).taps[0].kind);
    expect(kinds).toEqual(['leading', 'trailing', 'trailing', 'colliding', 'colliding', 'trailing']);
  });

  test.each([[[1]], [[2]], [[1, 2]]])('the formula’s speed for gains of %j brings the offset back', (gains) => {
    const { taps, crash } = climbAt(repeatingSpeed(stairs, gains), 10);
    expect(crash).toBeUndefined();
    expect(taps[2 * gains.length].offset).toBeCloseTo(10);
  });

  test('after air ducks it falls short only by the friction of the frame spent standing up', () => {
    const changes = { airDuck: true, tread: 14 };
    const speed = repeatingSpeed({ ...stairs, ...changes }, [6]);
    expect(climbAt(speed, 10, changes).taps[0].drift).toBeCloseTo(-0.04 * speed * 0.01);
  });

  test.each([
    [0, 120],
    [1, 220],
    [1, 330],
    [2, 480],
  ])('the formula’s window for a gain of %i at %i u/s ends where the core starts to collide', (gained, speed) => {
    const edge = windowEdge(stairs, gained, speed);
    expect(climbAt(speed, edge - 0.1).taps[0].kind).not.toBe('colliding');
    expect(climbAt(speed, edge + 0.1).taps[0].kind).toBe('colliding');
  });
});

describe('the solver', { timeout: 60_000 }, () => {
  test('finds a climb faster than running, which takes air ducks', () => {
    const results = resultsOf(stairSolver);
    expect(results).toMatchObject({ clean: true, atLimit: false, speed: 498, airDucks: 4 });
    expect(results.topSpeed).toBeGreaterThan(320);
  });

  test('climbs a rise of 35', () => {
    expect(resultsOf(stairSolver, { rise: 35 }).clean).toBe(true);
  });

  test('finds no limit on a rise of 8, and no climb on a rise of 36', () => {
    expect(resultsOf(stairSolver, { rise: 8, limit: 2000 })).toMatchObject({ clean: true, atLimit: true });
    expect(resultsOf(stairSolver, { rise: 36, limit: 200 }).clean).toBe(false);
  });
});

test.each([{}, { game: 'cs16' }, { airDuck: 'off' }, { rise: 20, tread: 40, msec: 4 }])(
  'with %o, pressing whole keys on the frames that the solver lists reaches the top',
  (tweaks) => {
    const { recording, climb, stairs, results } = outcomes(stairSolver, { limit: 500, ...tweaks })();
    const listed = climb.taps.flatMap((tap) => {
      const [press, from, to = from] = framesOf(tap).split(/, |–/).map(Number);
      return [press, ...(from ? range(from, to + 1) : [])];
    });
    const { game, run, frames } = recording;
    const sim = game.start({ world: run.world, start: run.start });
    for (const frame of range(1, frames.length)) {
      sim.step({ msec: stairs.msec, forward: game.keyMove, duck: listed.includes(frame) });
      expect(sim.player.velocity.x).toBeGreaterThan(0);
    }
    const { origin, velocity, onGround } = sim.player;
    expect(onGround).toBe(true);
    expect(origin.z + (sim.player.ducked ? game.body.ducked : game.body.standing).bottom).toEqual(
      near(stairs.steps * stairs.rise, 1),
    );
    expect(velocity.x).toEqual(near(results.topSpeed));
  },
);
