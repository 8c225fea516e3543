import { describe, expect, it } from 'vitest';
import { fallDamage } from '../../fall-damage.ts';
import { lastRow, rowsOf } from '../../testing/rows.ts';
import { box, FLOOR, runOf } from '../../testing/runs.ts';
import { cs16, halfLife } from '../index.ts';

const POOL = box([-999, -999, 0], [999, 999, 999], { kind: 'water' });
const LADDER = [FLOOR, box([20, -99, 0], [99, 99, 999]), box([12, -32, 0], [20, 32, 999], { kind: 'ladder' })];

describe('fall damage', () => {
  it('grows from 580 to 100 points at 1024 in Half-Life', () => {
    expect([300, 580, 802, 1024].map((speed) => fallDamage(halfLife, speed))).toEqual([0, 0, 50, 100]);
  });

  it('grows from 500 to 100 points at 980 in CS 1.6', () => {
    expect([500, 740, 980].map((speed) => fallDamage(cs16, speed))).toEqual([0, 50, 100]);
  });
});

describe('a long command', () => {
  const falling = { origin: [0, 0, 5000] };

  it.each([
    [50, 50],
    [75, 74],
    [103, 100],
    [1000, 992],
  ])('of %i ms is halved into parts that last %i ms together', (msec, played) => {
    expect(lastRow(halfLife, [{ msec }], falling).vz).toBeCloseTo(-0.8 * played, 9);
  });

  it('keeps the landing speed of a part before its last', () => {
    const scene = { origin: [0, 0, 50], velocity: [0, 0, -600] };
    expect(lastRow(halfLife, [{ msec: 200 }], scene)).toMatchObject({ onGround: 1, landingSpeed: 600 });
  });

  it('presses jump only in its first part', () => {
    expect(lastRow(halfLife, [{ msec: 1000, jump: true }])).toMatchObject({ onGround: 1, vz: 0 });
  });
});

describe('a ladder', () => {
  it('is climbed at a third of the speed when ducked', () => {
    const scene = { world: LADDER, origin: [0, 0, 200], ducked: true };
    expect(lastRow(halfLife, [{ msec: 10, forward: 400, duck: true }], scene).vz).toBeCloseTo(66.6, 9);
  });

  it('is not touched by a hull that only meets its surface', () => {
    expect(lastRow(halfLife, [{ msec: 10 }], { world: LADDER, origin: [-4, 0, 200] }).vz).toBe(-8);
  });
});

it('gives CS 1.6 neither the long jump nor the old use key', () => {
  const commands = [{ msec: 10, duck: true, jump: true, use: true }];
  const velocity = [200, 0, 0];
  const settings = { longJump: true, oldUse: true };
  expect(rowsOf(cs16, commands, { velocity, settings })).toEqual(rowsOf(cs16, commands, { velocity }));
  expect(lastRow(halfLife, commands, { velocity, settings }).vx).toBe(560);
});

it('jumps with the same speed under any gravity', () => {
  const rows = rowsOf(halfLife, [{ msec: 10, frames: 100, jump: true }], { settings: { gravity: 400 } });
  expect(Math.max(...rows.map(({ z }) => z)) - 36.03125).toBeCloseTo(90, 1);
});

it('does not count a point inside a solid as wet', () => {
  const slope = box([-99, -99, 0], [99, 99, 99]);
  expect(lastRow(halfLife, [{ msec: 0 }], { world: [POOL] }).waterLevel).toBe(3);
  expect(lastRow(halfLife, [{ msec: 0 }], { world: [POOL, slope] }).waterLevel).toBe(0);
});

it('leaves a player who starts inside a solid where they are', () => {
  const row = lastRow(halfLife, [{ msec: 10, frames: 5, forward: 400 }], { origin: [0, 0, 10] });
  expect(row).toMatchObject({ x: 0, z: 10, vx: 0 });
});

it('starts on the ground within two units of a floor, without the snap', () => {
  const { player } = halfLife.start(runOf(halfLife, [], { origin: [0, 0, 37.5] }));
  expect(player).toMatchObject({ onGround: true, origin: { z: 37.5 }, viewZ: 28 });
});

it('reports the stages of a frame in order', () => {
  const simulation = halfLife.start(runOf(halfLife, []));
  const stages: string[] = [];
  simulation.onStage = (stage) => stages.push(stage);
  simulation.step({ msec: 10 });
  expect(stages.join(' ')).toBe('classify duck gravity jump friction accelerate move classify gravity');
});
