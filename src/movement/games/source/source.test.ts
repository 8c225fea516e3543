import { expect, it } from 'vitest';
import { lastRow } from '../../testing/rows.ts';
import { box, FLOOR, runOf } from '../../testing/runs.ts';
import { source } from '../index.ts';

it('eases the eye down in 400 ms and up in 200 ms', () => {
  const simulation = source.start(runOf(source, []));
  const eyes = [true, true, true, true, true, false, false, false].map((duck) => {
    simulation.step({ msec: 100, duck });
    return simulation.player.viewZ;
  });
  expect(eyes).toEqual([64, 61.34375, 55.5, 49.65625, 47, 47, 55.5, 64]);
});

it('refuses a jump for as long as duck is pressed again in the middle of rising', () => {
  const commands = [{ msec: 10 }, { msec: 10, frames: 50, duck: true }, { msec: 10, duck: true, jump: true }];
  expect(lastRow(source, commands, { ducked: true })).toMatchObject({ onGround: 1, ducked: 1, inDuck: 1 });
});

it('stays ducked in the air where the lowered hull would meet the floor', () => {
  expect(lastRow(source, [{ msec: 10 }], { ducked: true, origin: [0, 0, 6] }).ducked).toBe(1);
  expect(lastRow(source, [{ msec: 10 }], { ducked: true, origin: [0, 0, 12] }).ducked).toBe(0);
});

it('finds a floor under one quarter of a hull that a steep plane holds up', () => {
  const steep = box([0, -99, 0], [99, 99, 99], { cut: [[-0.8, 0, 0.6, 0]] });
  const origin = [-15.5, 0, 1];
  expect(lastRow(source, [{ msec: 0 }], { world: [FLOOR, steep], origin }).onGround).toBe(1);
  expect(lastRow(source, [{ msec: 0 }], { world: [steep], origin }).onGround).toBe(0);
});

it('lets `up` do nothing but weaken the other keys', () => {
  const { vx, vz } = lastRow(source, [{ msec: 10, forward: 300, up: 400 }]);
  expect(vx).toBeCloseTo(5 * 156 * 0.01, 9);
  expect(vz).toBe(0);
});

it('does not walk into a wall that it nears too slowly to hit', () => {
  const world = [FLOOR, box([16 + 1e-7, -999, 0], [99, 999, 99])];
  const { x, y } = lastRow(source, [{ msec: 10, frames: 5, yaw: 90, forward: 400 }], {
    world,
    velocity: [2e-5, 200, 0],
  });
  expect(x).toBeLessThan(1e-7);
  expect(y).toBeGreaterThan(0);
});
