import { describe, expect, it } from 'vitest';
import { washoi } from '../index.ts';
import { block, byCode, byManual, expectNear, FLOOR, REST, WIDE } from './testing.ts';

const forward = { forward: 1 };

it('follows the manual unless told otherwise', () => {
  expect(washoi.defaults.rules).toBe('manual');
});

describe.each([
  ['code', byCode],
  ['manual', byManual],
])('on the ground, by the %s', (_, start) => {
  it('walks at 22.4 after one tick and reaches 280 on the twentieth', () => {
    const rig = start();
    const walk = { ...forward, walk: true };
    expectNear(rig.play(1, walk).speed, 22.4);
    expect(rig.play(18, walk).speed).toBeLessThan(279.9);
    expectNear(rig.play(1, walk).speed, 280);
    expectNear(rig.play(100, walk).speed, 280);
  });

  it('runs at 32 after one tick and reaches 400 on the nineteenth', () => {
    const rig = start();
    expectNear(rig.play(1, forward).speed, 32);
    expect(rig.play(17, forward).speed).toBeLessThan(399.9);
    expectNear(rig.play(1, forward).speed, 400);
  });

  it.each([{ side: 1 }, { fire: 'rocket' }, { aim: true }, { forward: -1 }] as const)(
    'slows to 280 with %o',
    (keys) => {
      expectNear(start().play(100, { ...forward, ...keys }).speed, 280);
    },
  );

  it('reads only the signs of the move keys, and ignores up and use', () => {
    const scaled = start().play(9, { forward: 400, side: -0.2, up: 100, use: true });
    expect(scaled.velocity).toEqual(start().play(9, { forward: 1, side: -1 }).velocity);
  });

  it('crouches along at 140', () => {
    expectNear(start().play(100, { ...forward, duck: true }).speed, 140);
  });

  it('coasts from 400 to rest in 50 ticks and 55.53 units', () => {
    const rig = start({ velocity: [400, 0, 0] });
    expectNear(rig.play().speed, 380.8);
    expect(1 + rig.until(() => rig.speed === 0)).toBe(50);
    expectNear(rig.player.origin.x, 55.53);
  });

  it.each([
    [100, 0, 95.2],
    [50, 0, 45.2],
    [500, 0, 476],
    [500, 1, 476],
    [400, 1, 400],
  ])('takes a speed of %d, with forward at %d, to %d in a tick', (speed, key, after) => {
    expectNear(start({ velocity: [speed, 0, 0] }).play(1, { forward: key }).speed, after);
  });

  it('jumps at 320 to 52.48 on tick 40, touches down on tick 77 and is grounded on 78', () => {
    const rig = start().play(1, { jump: true });
    expect(rig.player.velocity.z).toBe(320);
    expectNear(rig.play(39).player.origin.z - REST, 52.48);
    expect(rig.play(36).player.origin.z).toBeGreaterThan(REST + 0.1);
    expectNear(rig.play().player.origin.z, REST);
    expect(rig.player.onGround).toBe(false);
    expect(rig.play().player.onGround).toBe(true);
  });

  it('keeps 500 exactly through ten hops with jump held', () => {
    const rig = start({ velocity: [500, 0, 0] });
    for (let hop = 0; hop < 10; hop++) {
      expect(rig.until(({ onGround }) => onGround, { jump: true })).toBeGreaterThan(70);
      expect(rig.speed).toBe(500);
    }
  });

  it.each([
    [17.5, true],
    [19, false],
  ])('climbs a step of %d: %s', (height, climbs) => {
    const { origin } = start({ world: [FLOOR, block([64, 999], [0, height])] }).play(60, forward).player;
    expectNear(origin.z - REST, climbs ? height : 0);
    expect(origin.x > 48).toBe(climbs);
  });

  it('comes to rest in a sharp corner', () => {
    const walls = [0.96, -0.96].map((y) => block(WIDE, [0, 200], { cut: [[-0.28, y, 0, -56]] }));
    const rig = start({ world: [FLOOR, ...walls], origin: [0, 9, REST] }).play(100, forward);
    expect(rig.player.origin.x).toBeGreaterThan(120);
    expectNear(rig.velocity, [0, 0, 0]);
  });

  it('ducks at once, while the view falls 24 in 140 ms and rises in 260', () => {
    const rig = start();
    const duck = { msec: 10, duck: true };
    expect(rig.play(1, duck).player).toMatchObject({ ducked: true, inDuck: false });
    expectNear(rig.play(6, duck).player.viewZ, 34 - 12);
    expectNear(rig.play(7, duck).player.viewZ, 34 - 24);
    expect(rig.play(1, { msec: 10 }).player.ducked).toBe(false);
    expectNear(rig.play(12, { msec: 10 }).player.viewZ, 34 - 12);
    expectNear(rig.play(13, { msec: 10 }).player.viewZ, 34);
  });
});

describe('under a low roof', () => {
  const roof = (height: number) => ({ world: [FLOOR, block([64, 400], [height, 200])] });

  it('is stopped by a gap 60 high under the code, even crouched, but not under the manual', () => {
    expect(byCode(roof(60)).play(150, { ...forward, duck: true }).player.origin.x).toBeLessThan(48);
    expect(byManual(roof(60)).play(150, forward).player.origin.x).toBeGreaterThan(400);
  });

  it('stays ducked and slow by the manual until there is room to stand', () => {
    const rig = byManual(roof(40)).play(100, { ...forward, duck: true });
    expect(rig.play(20, forward).player.ducked).toBe(true);
    expectNear(rig.speed, 140);
    rig.until(({ ducked }) => !ducked, forward);
    expect(rig.player.origin.x).toBeGreaterThan(416);
  });
});
