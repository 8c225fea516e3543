import { describe, expect, it } from 'vitest';
import { HANGING, NO_LEDGE, PULLING } from './facts.ts';
import { block, byCode, byManual, expectNear, flying, type Placing } from './testing.ts';

const forward = { forward: 1 };
const FEET = 5000 - 24;

/** Facing a wall whose lip is some way above the feet. By default the body touches it. */
function atLedge(lip: number, rise: number = 0, distance: number = 16.03125): Placing {
  return { ...flying(0, 0, rise), world: [block([distance, 999], [0, FEET + lip])] };
}

describe('a ledge grab, by the code', () => {
  it('needs forward held, or over 50 ahead', () => {
    expect(byCode(atLedge(50, -100)).play().player.ledge).toBe(NO_LEDGE);
    expect(byCode({ ...atLedge(50), velocity: [51, 0, 0] }).play().player.ledge).toBe(HANGING);
  });

  it.each([
    [50, 0, HANGING],
    [60, 0, NO_LEDGE],
    [60, 1, HANGING],
    [31, 0, NO_LEDGE],
  ])('meets a lip %d above the feet, looking %d° off, with ledge state %d', (lip, yaw, state) => {
    expect(byCode(atLedge(lip)).play(1, { ...forward, yaw }).player.ledge).toBe(state);
  });

  it('catches a player rising at 190 at once, and at 210 on the third tick', () => {
    expect(byCode(atLedge(50, 190)).until(({ ledge }) => ledge, forward)).toBe(1);
    expect(byCode(atLedge(50, 210)).until(({ ledge }) => ledge, forward)).toBe(3);
  });

  it('hangs for 15 ticks, pulls for 63, and ends on top at 50 along the keys', () => {
    const rig = byCode(atLedge(50)).play(1, forward);
    expect(rig.until(({ ledge }) => ledge === PULLING)).toBe(15);
    expect(rig.until(({ ledge }) => ledge === NO_LEDGE, forward)).toBe(63);
    expectNear(rig.velocity, [50, 0, 0]);
    expectNear(rig.player.origin.x, 33);
    expect(rig.player.origin.z).toBeCloseTo(5051, 1);
    expect(rig.play().player.onGround).toBe(true);
  });

  it('lets go for duck 8 ticks in, but not earlier, nor for jump', () => {
    const rig = byCode(atLedge(50)).play(1, forward).play(6, { duck: true }).play(1, { jump: true });
    expect(rig.player.ledge).toBe(HANGING);
    expect(rig.play(1, { duck: true }).player).toMatchObject({ ledge: NO_LEDGE, velocity: { z: -110 } });
  });

  it('ignores a ledge with no room for the body', () => {
    const { world = [], ...placing } = atLedge(50);
    const roof = block([40, 999], [FEET + 100, FEET + 200]);
    expect(byCode({ ...placing, world: [...world, roof] }).play(1, forward).player.ledge).toBe(NO_LEDGE);
  });
});

describe('a ledge grab, by the manual', () => {
  const grabs = (placing: Placing) => byManual(placing).play(1, forward).player.ledge === HANGING;
  const hanging = () => byManual(atLedge(50, -50)).play(1, forward);

  it('needs a fall of 50', () => {
    expect([grabs(atLedge(50, -49)), grabs(atLedge(50, -50))]).toEqual([false, true]);
  });

  it('reaches 32 from the origin, and 64 above the shoulder', () => {
    expect([grabs(atLedge(50, -50, 31.9)), grabs(atLedge(50, -50, 32.1))]).toEqual([true, false]);
    expect([grabs(atLedge(111, -50, 30)), grabs(atLedge(113, -50, 30))]).toEqual([true, false]);
  });

  it('hangs for 2 s and then drops', () => {
    const rig = hanging();
    expect(rig.until(({ ledge }) => ledge !== HANGING)).toBe(250);
    expect(rig.player.velocity.z).toBe(-110);
  });

  it('pulls up in half a second once forward is pressed', () => {
    const rig = hanging().play(100).play(1, forward);
    expect(rig.until(({ ledge }) => ledge !== PULLING)).toBe(63);
    expectNear(rig.player.origin.x, 33);
  });

  it.each([0, 30])('drops for a jump %d ticks in, which starts no wall jump', (ticks) => {
    const rig = hanging().play(ticks, forward).play(1, { jump: true });
    expect(rig.player).toMatchObject({ ledge: NO_LEDGE, velocity: { z: -110 } });
    expect(rig.play(50, { jump: true }).player.wallCharging).toBe(false);
  });
});
