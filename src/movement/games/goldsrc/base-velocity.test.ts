import { expect, it } from 'vitest';
import { lastRow, rowsOf } from '../../testing/rows.ts';
import { box, FLOOR } from '../../testing/runs.ts';
import { halfLife } from '../index.ts';

const push = (velocity, end = 9999) => box([-999, -999, 0], [end, 999, 9999], { kind: 'push', velocity });
const idle = (frames) => [{ msec: 10, frames }];

it('moves a player inside a push without giving them any velocity, from the second frame on', () => {
  expect(lastRow(halfLife, idle(11), { world: [FLOOR, push([500, 0, 0])] })).toMatchObject({ x: 50, vx: 0 });
});

it('adds up pushes that overlap', () => {
  const world = [FLOOR, push([500, 0, 0]), push([100, 200, 0])];
  expect(lastRow(halfLife, idle(11), { world })).toMatchObject({ x: 60, y: 20 });
});

it('hands the push over, and half a frame more, on leaving', () => {
  const rows = rowsOf(halfLife, idle(20), { world: [push([500, 0, 0], 0)], origin: [0, 0, 500] });
  expect([...new Set(rows.map(({ vx }) => vx))]).toEqual([0, expect.closeTo(502.5, 9)]);
});

it('treats an upward push as an acceleration, which cannot lift a player off the ground', () => {
  const world = [FLOOR, push([0, 0, 2000])];
  expect(lastRow(halfLife, idle(11), { world, origin: [0, 0, 500] }).vz).toBeCloseTo(-88 + 200, 9);
  expect(lastRow(halfLife, idle(50), { world })).toMatchObject({ onGround: 1, vz: 0 });
});

it('clips the sum of both velocities at a wall', () => {
  const world = [push([500, 0, 0]), box([20, -999, 0], [99, 999, 9999])];
  expect(lastRow(halfLife, idle(5), { world, origin: [0, 0, 500] }).vx).toBe(-500);
});

it('lets the friction of water act on a push', () => {
  const world = [push([500, 0, 0]), box([-999, -999, 0], [999, 999, 999], { kind: 'water' })];
  expect(lastRow(halfLife, idle(2), { world, origin: [0, 0, 500] }).vx).toBeCloseTo(-20, 9);
});
