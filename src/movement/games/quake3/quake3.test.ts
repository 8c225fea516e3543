import { expect, it } from 'vitest';
import { lastRow, rowsOf } from '../../testing/rows.ts';
import { box, FLOOR } from '../../testing/runs.ts';
import { cpm, vq3 } from '../index.ts';
import { quantizeAngle, quantizePitch, roundHalfEven } from './snap.ts';

const STEP = 360 / 65536;

it('rounds halves to even', () => {
  expect([0.5, 1.5, 2.5, -1.5, -2.5, 2.51, -2.49].map(roundHalfEven)).toEqual([0, 2, 2, -2, -2, 3, -2]);
});

it('cuts angles to 16-bit steps, towards zero, and wraps them', () => {
  expect([1.9 * STEP, -1.9 * STEP, 270, 810].map(quantizeAngle)).toEqual([STEP, -STEP, -90, 90]);
});

it('limits the pitch after wrapping it', () => {
  expect([89, 271].map(quantizePitch)).toEqual([16000 * STEP, -16000 * STEP]);
});

it('does not move the player in a command of 0 ms', () => {
  expect(lastRow(vq3, [{ msec: 0, jump: true }], { velocity: [100, 0, 0] })).toMatchObject({ x: 0, vx: 100, vz: 0 });
});

it('lets jump and duck cancel', () => {
  expect(lastRow(vq3, [{ msec: 8, jump: true, duck: true }])).toMatchObject({ onGround: 1, ducked: 0 });
});

it('moves in slime and lava as in water', () => {
  const [water, slime, lava] = ['water', 'slime', 'lava'].map((kind) =>
    rowsOf(vq3, [{ msec: 8, frames: 20, forward: 127 }], { world: [box([-99, -99, -99], [99, 99, 99], { kind })] }),
  );
  expect(water[0].waterLevel).toBe(3);
  expect([slime, lava]).toEqual([water, water]);
});

it('fires every shot that falls due during one long command', () => {
  const world = [FLOOR, box([16, -99, 0], [99, 99, 99])];
  const damage = (msec) => lastRow(vq3, [{ msec, fire: 'plasma' }], { world }).damage;
  expect(damage(66)).toBeGreaterThan(0);
  expect(damage(198)).toBe(2 * damage(66));
});

it('scales the push of a blast, but not its damage, by `knockback`', () => {
  const shot = [{ msec: 50, pitch: 89, fire: 'rocket' }];
  const [usual, halved] = [1000, 500].map((knockback) => lastRow(cpm, shot, { settings: { knockback } }));
  expect(usual.vz).toBeGreaterThan(400);
  expect(halved.vz).toBeCloseTo(usual.vz / 2, 9);
  expect(halved.damage).toBe(usual.damage);
});

it('feels for water and ground anew after a teleport', () => {
  const teleporter = box([-9, -9, 0], [9, 9, 9], { kind: 'teleporter', target: [500, 0, 200] });
  const world = [FLOOR, teleporter, box([400, -99, 0], [600, 99, 400], { kind: 'water' })];
  const [sent, arrived] = rowsOf(vq3, [{ msec: 8, frames: 2 }], { world });
  expect(sent).toMatchObject({ x: 500, z: 201, vx: 400, onGround: 1, waterLevel: 0 });
  expect(arrived).toMatchObject({ vx: 390, onGround: 0, waterLevel: 3 });
});

it('moves missiles the same in one long frame as in many short ones', () => {
  const world = [FLOOR, box([500, -99, 0], [600, 99, 99])];
  const placesAfter = (msec: number) => {
    const simulation = vq3.start({ world, settings: { serverMsec: 1 }, start: { origin: [0, 0, 24.125] } });
    for (const yaw of [0, 90]) {
      simulation.step({ msec: 1, yaw, fire: 'plasma' });
      for (let time = 0; time < 400; time += msec) simulation.step({ msec });
    }
    return simulation.missiles.filter(({ exploded }) => !exploded).map(({ position }) => ({ ...position }));
  };
  expect(placesAfter(400)).toHaveLength(1);
  expect(placesAfter(400)).toEqual(placesAfter(1));
});
