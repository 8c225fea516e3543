import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { halfLife } from '../../movement/games/index.ts';
import { ramp } from '../../techniques/course.ts';
import { duckbugger, duckbugSpeed, windowOdds } from '../../techniques/fall-bugs.ts';
import { readState } from '../../viewer/links/figure-state.ts';
import { fieldsOf } from '../../viewer/links/query.ts';
import type { AnyDefinition } from '../define.ts';
import { headlineOf, outcomes, resultsOf } from '../testing.ts';
import duckbug from './duckbug.tsx';
import duckbugMap from './duckbug-map.tsx';
import edgebug from './edgebug.tsx';
import fallDamage from './fall-damage.tsx';
import jumpbug from './jumpbug.tsx';
import jumpbugCap from './jumpbug-cap.tsx';
import jumpbugHeights from './jumpbug-heights.tsx';
import jumpbugOdds from './jumpbug-odds.tsx';
import overbounce from './overbounce.tsx';
import overbounceHeights from './overbounce-heights.tsx';
import { damageAt } from './parts/damage.ts';
import { slowestDuckbug } from './parts/duckbug-run.ts';
import { arriving } from './parts/falls.ts';
import { dropsIn, isLucky } from './parts/luck.ts';

const near = (value, digits = 2) => expect.closeTo(value, digits);
const THREE_IN_FOUR = (Math.atan(3 / 4) * 180) / Math.PI;

function sweptOnce(definition: AnyDefinition, base = {}) {
  const outcome = outcomes(definition, base);
  return (tweaks = {}) => outcome(tweaks).results;
}

describe('fall damage', () => {
  test.each([
    ['half-life', 216],
    ['cs16', 161],
  ])('in %s a drop first hurts at %i', (game, first) => {
    const fall = sweptOnce(fallDamage, { game });
    expect(fall({ drop: first - 1 })).toMatchObject({ damage: 0, hurtsFrom: first });
    expect(fall({ drop: first }).damage).toBeGreaterThan(0);
  });

  test('a longer Washoi fall always ends faster, however its last frame meets the floor', () => {
    const fall = sweptOnce(fallDamage, { game: 'washoi' });
    const speeds = [255, 320, 383.5, 450, 512].map((drop) => Number(fall({ drop }).fallSpeed));
    expect(speeds[0]).toBeGreaterThan(700);
    expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
  });

  test('the lowest drop that hurts moves with the frame length, except in Washoi', () => {
    const hurtsFrom = (game, msec) => resultsOf(fallDamage, { game, msec }).hurtsFrom;
    expect([hurtsFrom('cs16', 3), hurtsFrom('cs16', 20)]).toEqual([160, 166]);
    expect(hurtsFrom('washoi', 20)).toBe(257);
  });

  test('ducking in the air lengthens a Half-Life fall by 18 units', () => {
    expect(resultsOf(fallDamage, { crouch: 'on' }).hurtsFrom).toBe(216 - 18);
  });

  test('Quake III takes 5 or 10, and a ducked landing hurts from half the height', () => {
    const [standing, ducked] = ['off', 'on'].map((crouch) => sweptOnce(fallDamage, { game: 'vq3', crouch }));
    expect([200, 300, 680].map((drop) => standing({ drop }).damage)).toEqual([0, 5, 10]);
    expect(ducked({ drop: 210 }).damage).toBe(10);
    const { hurtsFrom, tenFrom } = standing();
    const edges = [hurtsFrom, tenFrom].flatMap((drop) => [Number(drop) - 1, drop]);
    expect(edges.map((drop) => standing({ drop }).damage)).toEqual([0, 5, 5, 10]);
    expect(Number(ducked().hurtsFrom) / Number(hurtsFrom)).toBeCloseTo(0.5, 1);
  });

  test('Washoi has four bands, and the third is safer than the top of the second', () => {
    const fall = sweptOnce(fallDamage, { game: 'washoi' });
    const healths = [255, 320, 383.5, 384.5, 511, 512].map((drop) => fall({ drop }).health);
    expect(healths).toEqual([100, 50, 0, 1, 1, 0]);
  });

  test('Washoi’s armour helps only in the second band, and a duck takes 64 off the drop', () => {
    const armoured = sweptOnce(fallDamage, { game: 'washoi', armour: 100 });
    expect(armoured({ drop: 320 })).toMatchObject({ health: near(83), armourLeft: near(67) });
    expect(armoured({ drop: 400 })).toMatchObject({ health: 1, armourLeft: 0 });
    expect(armoured({ drop: 513 }).health).toBe(0);
    const ducked = sweptOnce(fallDamage, { game: 'washoi', crouch: 'on' });
    expect([319, 321].map((drop) => ducked({ drop }).damage)).toEqual([0, 1]);
  });
});

describe.each(['half-life', 'cs16'])('in %s', (game) => {
  test('a jumpbug works on one frame only, and only with the jump', () => {
    expect(resultsOf(jumpbug, { game })).toMatchObject({ works: true, damage: 0 });
    for (const tweaks of [{ timing: -1 }, { timing: 1 }, { jump: 'off' }, { drop: 420 }]) {
      const { works, damage } = resultsOf(jumpbug, { game, ...tweaks });
      expect(works).toBe(false);
      expect(damage).toBeGreaterThan(40);
    }
  });

  test('a jumpbug needs the origin between 36 and 38 above the floor', () => {
    const works = [417.96, 417.97, 419.96, 419.98].map((drop) => resultsOf(jumpbug, { game, drop }).works);
    expect(works).toEqual([false, true, true, false]);
    expect(resultsOf(jumpbug, { game, drop: 417.97 }).centre).toBeCloseTo(36);
    expect(resultsOf(jumpbug, { game, drop: 419.96 }).centre).toBeCloseTo(37.99);
  });

  test('an edgebug ends the fall and keeps all the speed', () => {
    expect(resultsOf(edgebug, { game })).toMatchObject({ works: true, damage: 0, fallAfter: 4, kept: 320 });
  });

  test('a duckbug ends the fall for one frame of friction', () => {
    expect(resultsOf(duckbug, { game })).toMatchObject({ works: true, damage: 0, fallAfter: 4, kept: near(384) });
  });

  test('a duckbug on a slope of 3 in 4 needs 272.5, and feet inside the ground layer', () => {
    const works = (tweaks) => resultsOf(duckbug, { game, slope: THREE_IN_FOUR, ...tweaks }).works;
    expect([272.3, 272.5].map((speed) => works({ speed }))).toEqual([false, true]);
    expect([1.99, 2.01].map((gap) => works({ gap }))).toEqual([true, false]);
    expect([0, 45.5, 45.6].map((slope) => works({ slope, speed: 600 }))).toEqual([false, true, false]);
  });
});

describe('the jumpbug’s odds', () => {
  test('the listed heights agree with single attempts, and their share with the formula', () => {
    const attempt = sweptOnce(jumpbugOdds);
    expect([417, 418, 419, 420].map((drop) => attempt({ drop }).works)).toEqual([false, true, true, false]);
    expect(attempt({ drop: attempt().above }).works).toBe(true);
    expect(attempt().luckyAbove400 / 80).toBeCloseTo(windowOdds(attempt({ drop: 440 }).fallSpeed, 10), 1);
    for (let drop = 300; drop < 330; drop++)
      expect(attempt({ drop, fps: '500' })).toMatchObject({ works: true, odds: 100 });
  });

  test('are under 100% for every drop that fails', () => {
    const attempt = outcomes(jumpbugOdds);
    expect(attempt({ drop: 45 }).headline).toMatchObject({ success: false, value: '98%' });
    const failures = range(40, 80)
      .map((drop) => attempt({ drop }).headline)
      .filter(({ success }) => !success);
    expect(failures.map(({ value }) => value)).not.toContain('100%');
  });

  test('walking off moves the lucky heights', () => {
    const works = (drop, start) => resultsOf(jumpbugOdds, { drop, start }).works;
    expect([works(419, 'rest'), works(419, 'walk'), works(423, 'walk')]).toEqual([true, false, true]);
  });
});

test('a jumpbug at (320, 0, −800) is capped to 130.76, and the cap starts between falls of 435 and 436', () => {
  expect(resultsOf(jumpbugCap)).toMatchObject({ kept: near(130.76), published: near(131.32), damage: 0 });
  expect(resultsOf(jumpbugCap, { fall: 435 }).kept).toBe(320);
  expect(resultsOf(jumpbugCap, { fall: 436 }).kept).toBeCloseTo(208, 0);
});

test.each([{}, { msec: 20 }, { speed: 150 }])(
  'the edgebug’s window is the slide that is left of the frame: %o',
  (base) => {
    const { window } = resultsOf(edgebug, base);
    const overlaps = [-0.1, 0.1, window - 0.05, window + 0.05].filter((overlap) => overlap <= 5);
    const works = overlaps.map((overlap) => resultsOf(edgebug, { ...base, overlap }).works);
    expect(works).toEqual([false, true, true, false].slice(0, overlaps.length));
  },
);

test('there is no edgebug if a frame ends in the ground layer', () => {
  expect(resultsOf(edgebug, { drop: 402 }).works).toBe(true);
  for (const tweaks of [{ drop: 401 }, { msec: 2 }])
    expect(resultsOf(edgebug, tweaks)).toMatchObject({ works: false, window: 0 });
});

describe('the duckbug’s least speed', () => {
  test.each([
    [3 / 4, 10, 272.5],
    [3 / 4, 4, 664.5],
    [1 / 2, 10, 409.5],
    [3 / 4, 20, 142.5],
  ])('at a gradient of %f and %i ms is %f', (gradient, msec, speed) => {
    const slope = (Math.atan(gradient) * 180) / Math.PI;
    const slowest = slowestDuckbug(halfLife, slope, msec);
    expect(Math.ceil(slowest * 2) / 2).toBe(speed);
    expect(slowest).toBeCloseTo(duckbugSpeed(slope, msec, 4), 1);
  });

  test('can lie on either side of the simple rule', () => {
    expect(resultsOf(duckbugMap).works).toBe(true);
    expect(resultsOf(duckbugMap, { slope: 36.87, speed: 270 })).toMatchObject({ works: false, simple: near(266.67) });
    expect(resultsOf(duckbugMap, { slope: 36.87, speed: 665, msec: 4 })).toMatchObject({
      works: true,
      simple: near(666.66),
    });
  });
});

test('the share of heights that allow a duckbug follows the speed at which the feet close on the slope', () => {
  const [fall, speed, samples] = [800, 400, 500];
  let hits = 0;
  for (let sample = 0; sample < samples; sample++) {
    // Ten units are two whole frames of closing at 500 u/s.
    const start = arriving(halfLife, { at: [16, 39 + (10 * sample) / samples], speed, fall, lead: 0 });
    const sim = halfLife.start({ world: [ramp(-THREE_IN_FOUR)], start });
    const pilot = duckbugger(10);
    while (sim.player.ducked && !sim.player.onGround) sim.step(pilot(sim));
    hits += Number(!sim.player.onGround);
  }
  expect(hits / samples).toBeCloseTo(windowOdds(fall - speed * 0.75, 10), 1);
});

test.each([
  ...['50', '100', '125', '250', '500'].flatMap((fps) => ['rest', 'walk'].map((start) => ['works', { fps, start }])),
  ...['62', '142', '333', '1000'].map((fps) => ['works', { fps }]),
  ...['62', '83', '125', '250', '333'].map((fps) => ['bounces', { fps }]),
])('a drop is listed just when the trick %s from it: %o', (result, base) => {
  const attempt = outcomes(result === 'works' ? jumpbugOdds : overbounce, base);
  for (const drops of [range(40, 341), range(4000, 4021)]) {
    const listed = dropsIn(attempt({ drop: drops[0] }).runs).filter((drop) => drops.includes(drop));
    expect(listed).toEqual(drops.filter((drop) => attempt({ drop }).results[result]));
  }
});

describe('beyond the sliders', () => {
  test('a jumpbug saves a life, and a miss costs no more than one', () => {
    const attempt = outcomes(jumpbug, { drop: resultsOf(jumpbugOdds, { drop: 8000 }).above });
    expect(attempt().results).toMatchObject({ works: true, damage: 0, fallSpeed: 2000 });
    expect(attempt().headline).toMatchObject({ label: 'health saved', value: '100' });
    expect(attempt({ timing: 1 }).headline).toMatchObject({ label: 'health lost', value: '100' });
  });

  test('the longest fall lands, even with the shortest frames', () => {
    expect(resultsOf(fallDamage, { drop: 8192, msec: 1 })).toMatchObject({ health: 0, fallSpeed: 2000 });
  });

  test('the drop that kills is found where long frames raise it', () => {
    const fall = sweptOnce(fallDamage, { msec: 45 });
    const killsFrom = Number(fall().killsFrom);
    expect(killsFrom).toBeGreaterThan(680);
    expect([killsFrom - 1, killsFrom].map((drop) => fall({ drop }).health === 0)).toEqual([false, true]);
  });

  test('a heel that misses the ledge is said to, though its frame ends on the floor below', () => {
    const { after, headline } = outcomes(edgebug)({ drop: 4030, msec: 50, overlap: -1 });
    expect(after.onGround).toBe(true);
    expect(headline.verdict).toMatch(/misses the ledge/);
  });

  test('a fast duckbug still comes down on its slope', () => {
    expect(resultsOf(duckbug, { speed: 1500, slope: 45 })).toMatchObject({ works: true, kept: near(1440) });
  });
});

test('the speed that a duckbug is said to need is enough', () => {
  const attempt = outcomes(duckbugMap);
  for (const slope of range(20, 45, 2.5))
    expect(attempt({ slope, speed: Number.parseFloat(attempt({ slope }).headline.value) }).results.works).toBe(true);
});

describe.each(['vq3', 'cpm'])('an overbounce in %s', (game) => {
  const fall = sweptOnce(overbounce, { game });

  test('happens from 255 at 125 fps, but not from 254 or 256 nor at other rates', () => {
    expect(fall()).toMatchObject({ bounces: true, rebound: near(255, 0) });
    const others = [{ drop: 254 }, { drop: 256 }, ...['62', '83', '250', '333'].map((fps) => ({ fps }))];
    for (const tweaks of others) expect(fall(tweaks).bounces).toBe(false);
  });

  test.each([
    ['60', '62'],
    ['72', '76'],
    ['144', '166'],
  ])('can be checked with a limit of %s fps, which runs at %s', (limit, fps) => {
    const { state, notices } = readState(overbounce, fieldsOf(`?fps=${limit}`));
    expect([state.tweaks, notices]).toEqual([{ fps }, []]);
  });

  test('needs a frame to end between an eighth and three eighths above the floor', () => {
    const { gap } = fall();
    const bounces = [0.12, 0.13, 0.37, 0.38].map((height) => fall({ drop: 255 - gap + height }).bounces);
    expect(bounces).toEqual([false, true, true, false]);
  });

  test('is no success when friction stops a slow drift, and the fall with it', () => {
    expect(outcomes(overbounce, { game })({ drift: 3 }).headline).toMatchObject({ success: false, value: '0 u/s' });
  });

  test('goes along the floor if there is any drift', () => {
    const { launch, rebound } = fall({ drift: 40 });
    expect(launch).toBeGreaterThan(500);
    expect(rebound).toBeLessThan(1);
  });
});

describe.each(['csgo', 'hl2', 'tf2'])('in %s', (game) => {
  test('the jumpbug and the edgebug cost nothing, and a near miss hurts', () => {
    expect(resultsOf(jumpbug, { game })).toMatchObject({ works: true, damage: 0 });
    expect(resultsOf(edgebug, { game })).toMatchObject({ works: true, damage: 0 });
    const misses = [-1, 1].map((timing) => resultsOf(jumpbug, { game, timing }));
    for (const { works, damage } of [...misses, resultsOf(edgebug, { game, overlap: 5 })]) {
      expect(works).toBe(false);
      expect(damage).toBeGreaterThan(20);
    }
  });

  test.each(['rest', 'walk'])('the listed heights from a start at %s are those that the core allows', (start) => {
    const listed = dropsIn(outcomes(jumpbugOdds, { game, start })().runs).filter((drop) => drop > 400);
    expect(range(401, 481).filter((drop) => resultsOf(jumpbugOdds, { game, start, drop }).works)).toEqual(listed);
  });
});

test('CS:GO’s damage is shown as an estimate', () => {
  expect(headlineOf(fallDamage, { game: 'csgo' }).value).toBe('about 55');
});

test('TF2’s damage follows the class, and the tower agrees with the fall up to the deepest drop', () => {
  expect(resultsOf(fallDamage, { game: 'tf2', class: 'scout' })).toMatchObject({ damage: 17, health: 108 });
  const outcome = outcomes(fallDamage, { game: 'tf2' });
  for (const drop of [274, 275, 781, 2000, 8192]) {
    const { steps, results } = outcome({ drop });
    expect(damageAt(steps, drop)).toBe(results.damage);
  }
});

test.each([
  [jumpbugHeights, { drop: 422 }],
  [jumpbugHeights, { drop: 4000, game: 'csgo' }],
  [overbounceHeights, { drop: 255, fps: '333' }],
])('the drop that a failed ledge suggests does work: %#', (figure, tweaks) => {
  const drop = Number(/Try (\d+)/.exec(headlineOf(figure, tweaks).verdict)?.[1]);
  expect(Math.abs(drop - tweaks.drop)).toBeLessThan(10);
  expect(headlineOf(figure, { ...tweaks, drop }).success).toBe(true);
});

test.each([
  [jumpbugHeights, [419, 419.5, 422, 430]],
  [overbounceHeights, [250, 255, 255.5, 256]],
])('each rate’s column says what the trick does at that rate: %#', (figure, drops) => {
  for (const drop of drops) {
    for (const { key, descent } of outcomes(figure)({ drop }).rates) {
      expect(isLucky(descent), `${drop} at ${key}`).toBe(headlineOf(figure, { drop, fps: key }).success);
    }
  }
});
