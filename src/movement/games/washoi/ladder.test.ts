import { describe, expect, it } from 'vitest';
import { block, byCode, byManual, expectNear, FLOOR, flying, type Rig, WIDE } from './testing.ts';

const world = [FLOOR, block(WIDE, [0, 9000], { kind: 'ladder' }, [-32, 32])];
const HIGH_UP = { ...flying(0), world };

describe.each([
  ['code', byCode],
  ['manual', byManual],
])('a ladder, by the %s', (_, start) => {
  it('moves a player with a level view at 67.2, and not upward', () => {
    expectNear(start(HIGH_UP).play(20, { forward: 1 }).velocity, [67.2, 0, 0]);
    expectNear(start(HIGH_UP).play(20, { side: 1 }).velocity, [0, -67.2, 0]);
  });

  it('climbs at 168 after 7 ticks looking straight up, at 118.79 looking 45° up, and down with duck', () => {
    const rig = start(HIGH_UP);
    expect(rig.until(({ velocity }) => velocity.z > 167.99, { forward: 1, pitch: -90 })).toBe(7);
    expectNear(rig.player.velocity.z, 168);
    expectNear(start(HIGH_UP).play(20, { forward: 1, pitch: -45 }).player.velocity.z, 118.79);
    expectNear(start(HIGH_UP).play(20, { duck: true }).player.velocity.z, -168);
  });

  it('coasts 7.02 from full speed', () => {
    expectNear(start({ ...flying(0, 0, 168), world }).play(60).player.origin.z, 5007.02);
  });

  it('jumps off at 270 and catches the player again after 50 ticks', () => {
    const rig = start(HIGH_UP).play(1, { jump: true });
    expect(rig.velocity).toEqual([0, 0, 270]);
    expectNear(rig.play(33).player.origin.z, 5037.54);
    expectNear(rig.play(16).player.origin.z, 5027.68);
    expect(rig.player.onLadder).toBe(false);
    expectNear(rig.play().player.origin.z, 5026.66);
    expect(rig.player.onLadder).toBe(true);
  });

  it('takes a player off the ground who looks 3° up, but not 2°', () => {
    expect(start({ world }).play(1, { forward: 1, pitch: -3 }).player.onLadder).toBe(true);
    expect(start({ world }).play(1, { forward: 1, pitch: -2 }).player.onLadder).toBe(false);
  });
});

it('lets a player who drifts off the top back on at once by the code, and after 400 ms by the manual', () => {
  const ticksOff = (rig: Rig) => {
    rig.until(({ onLadder }) => !onLadder, { forward: 1, pitch: -20 });
    return rig.until(({ onLadder }) => onLadder);
  };
  const nearTop = { world, origin: [0, 0, 9020] } as const;
  expect(ticksOff(byCode(nearTop))).toBeLessThan(20);
  expect(ticksOff(byManual(nearTop))).toBe(50);
});
