import { expect, it } from 'vitest';
import { MAX_MISSILES } from '../../check/limits.ts';
import { lastRow, riseOf, rowsOf } from '../../testing/rows.ts';
import { box, FLOOR, runOf } from '../../testing/runs.ts';
import { tf2 } from '../index.ts';

const msec = 15;
const [jump, duck, fire] = [true, true, 'rocket'];
const SCOUT = { settings: { class: 'scout' } };
const ticks = (...keys) => keys.map((held) => ({ msec, pitch: 89, ...held }));
const WAIT = { frames: 200 };
const TUCK = { frames: 200, duck };

it.each([
  ['plain', [{ jump }, WAIT], 50.04],
  ['ducked after take-off', [{ jump }, TUCK], 70.04],
  ['ducked at take-off', [{ jump, duck }, TUCK], 72.2],
  ['a ctap', [{ jump, duck }, WAIT], 32.2],
])('measures a jump that is %s', (_, keys, rise) => {
  expect(riseOf(tf2, ticks(...keys))).toBeCloseTo(rise, 1.7);
});

it('gives a second jump to the scout alone, and only once', () => {
  const keys = ticks({ jump, duck }, { frames: 23, duck }, { jump, duck }, { frames: 20, duck }, { ...TUCK, jump });
  expect(riseOf(tf2, keys, SCOUT)).toBeCloseTo(119.2, 1);
  expect(riseOf(tf2, keys)).toBeCloseTo(72.2, 1);
});

it.each([
  ['standing', [{ fire }, WAIT], 108.32, 416.3, [86]],
  ['ducked', [{ frames: 30, duck }, { fire, duck }, TUCK], 218.5, 591.3, [85]],
  ['with a jump', [{ fire, jump }, WAIT], 344.28, 725.3, [50, 25]],
  ['3 ticks before a jump', [{ fire, frames: 3 }, { jump }, WAIT], 376.4, 771.8, [51, 25]],
  ['with a crouch jump', [{ fire, jump, duck }, TUCK], 559.59, 915.4, [46, 31]],
  ['2 ticks before a crouch jump', [{ fire, frames: 2 }, { jump, duck }, TUCK], 605.07, 960.6, [47, 32]],
  ['with a ctap', [{ fire, jump, duck }, { frames: 20 }, TUCK], 600.02, 966.8, [50, 33]],
  ['2 ticks before a ctap', [{ fire, frames: 2 }, { jump, duck }, { frames: 20 }, TUCK], 635.62, 1001.9, [51, 33]],
])('measures a rocket fired %s', (_, keys, rise, speed, damages) => {
  const hurt = rowsOf(tf2, ticks(...keys)).filter(({ damage }) => damage);
  expect(riseOf(tf2, ticks(...keys))).toBeCloseTo(rise, 1.7);
  expect(hurt[0].vz).toBeCloseTo(speed, 1);
  expect(hurt.map(({ damage }) => damage)).toEqual(damages);
});

it('runs at 240, backs at 216 and creeps at 80', () => {
  const speeds = [{ forward: 450 }, { forward: -450 }, { forward: 450, duck }].map(
    (keys) => lastRow(tf2, ticks({ ...WAIT, ...keys })).vx,
  );
  expect(speeds).toEqual([240, -216, 80].map((speed) => expect.closeTo(speed, 6)));
});

it.each(Object.entries(tf2.classes))('gives the %s their speed, eyes and cap', (name, { maxSpeed, eye }) => {
  const running = ticks({ ...WAIT, forward: 450 });
  const settings = { class: name };
  expect(lastRow(tf2, running, { settings })).toMatchObject({ vx: expect.closeTo(maxSpeed, 6), viewZ: eye });
  expect(lastRow(tf2, running, { settings: { maxSpeed: 200, ...settings } }).vx).toBeCloseTo(200, 6);
  expect(lastRow(tf2, ticks({ jump }), { settings, velocity: [900, 0, 0] }).vx).toBeCloseTo(1.2 * maxSpeed, 1);
  expect(lastRow(tf2, ticks({ fire, frames: 9 }), { settings }).z > 1).toBe(name === 'soldier');
});

it('hurts a soldier from a drop of 275, by 22', () => {
  const cost = (drop) => rowsOf(tf2, ticks(WAIT), { origin: [0, 0, drop + tf2.restGap] }).find((row) => row.onGround);
  expect([cost(274).damage, cost(275).damage]).toEqual([0, 22]);
});

it('shows a rocket with its push and damage on the tick of its blast, and no longer', () => {
  const simulation = tf2.start(runOf(tf2, []));
  for (const command of ticks({ fire }, {}, {}, {})) simulation.step(command);
  expect(simulation.missiles).toMatchObject([{ weapon: 'rocket', exploded: true, damage: 86 }]);
  expect(simulation.missiles[0].push.z).toBe(simulation.player.velocity.z);
  simulation.step({ msec });
  expect(simulation.missiles).toEqual([]);
});

it('forgets a rocket that can hit nothing, but not one on a long way to a wall', () => {
  const flying = (world, seconds) => {
    const simulation = tf2.start(runOf(tf2, [], { world }));
    for (let second = 0; second < seconds; second++) simulation.step({ msec: 1000, fire });
    return simulation.missiles.length;
  };
  const wallAt = (x) => [FLOOR, box([x, -1e9, 0], [x + 1, 1e9, 1e9])];
  expect(flying([FLOOR], 100)).toBe(3);
  expect(flying(wallAt(55_000), 100)).toBe(51);
  expect(flying(wallAt(9e6), 300)).toBe(MAX_MISSILES);
});
