import { describe, expect, it } from 'vitest';
import { block, byCode, byManual, expectNear, FLOOR, flying, type Placing, REST, WIDE } from './testing.ts';

const forward = { forward: 1 };
const water = (level: number) => block(WIDE, [0, level], { kind: 'water' });
const DEEP: Placing = { ...flying(0), world: [water(9000)] };
/** Waist deep, 25 from a bank a little above the water. */
const AT_BANK: Placing = { ...flying(0), world: [water(5010), block([25, 999], [0, 5015])] };

describe.each([
  ['code', byCode],
  ['manual', byManual],
])('in water, by the %s', (_, start) => {
  it.each([
    [1, 1],
    [29, 2],
    [58, 3],
  ])('a standing player with water over %d above the feet is at depth %d', (height, depth) => {
    const depthAt = (level: number) => start({ world: [FLOOR, water(REST - 24 + level)] }).player.waterLevel;
    expect([depthAt(height), depthAt(height + 0.01)]).toEqual([depth - 1, depth]);
  });

  it('wades at 333.33', () => {
    expectNear(start({ world: [FLOOR, water(10)] }).play(200, forward).speed, 333.33);
  });

  it('swims at 140 after 73 ticks', () => {
    const rig = start(DEEP);
    expect(rig.until(() => rig.speed > 139.99, forward)).toBe(73);
    expectNear(rig.play(50, forward).speed, 140);
  });

  it('swims where the view points, and straight up and down with jump and duck', () => {
    expectNear(start(DEEP).play(99, { ...forward, pitch: -30 }).velocity, [121.24, 0, 70]);
    expectNear(start(DEEP).play(99, { jump: true, pitch: 60 }).velocity, [0, 0, 140]);
    expectNear(start(DEEP).play(99, { duck: true, pitch: -60 }).velocity, [0, 0, -140]);
  });

  it('throws a swimmer at a bank 200 ahead and 350 up, to rise 62.66', () => {
    const rig = start(AT_BANK).play();
    expect(rig.velocity).toEqual([200, 0, 350]);
    expectNear(rig.apex(), 5062.66);
  });

  it('gives back control after a water jump once the player falls', () => {
    expect(start(AT_BANK).until(({ velocity }) => velocity.y > 0, { side: -1 })).toBe(45);
  });
});

it('sinks at 1.92 by the code, and at 60 by the manual even after a dive', () => {
  expectNear(byCode(DEEP).play(200).player.velocity.z, -1.92);
  expectNear(byManual(DEEP).play(200).player.velocity.z, -60);
  expectNear(byManual({ ...DEEP, velocity: [0, 0, -400] }).play(200).player.velocity.z, -60);
});

it('halves the wish speed after a water jump by the manual, until the landing', () => {
  const gain = (start: typeof byCode) => start(AT_BANK).play(45).play(1, { yaw: 135, forward: 1, side: 1 }).velocity[1];
  expectNear([gain(byCode), gain(byManual)], [2.24, 1.12]);
  expectNear(byManual(AT_BANK).play(180, forward).speed, 400);
});

describe('a flooded gap', () => {
  const gap = (height: number): Placing => ({ world: [FLOOR, water(300), block([64, 200], [height, 400])] });
  const dive = { ...forward, pitch: 30 };

  it('stops a swimmer at 60 high by the code', () => {
    expect(byCode(gap(60)).play(300, dive).player.origin.x).toBeLessThan(48);
  });

  it('lets one through at 29 high by the manual, who then stands up clear of the floor', () => {
    const rig = byManual(gap(29)).play(400, dive);
    expect(rig.player.origin.x).toBeGreaterThan(216);
    expect(rig.play().player.box).toBe('standing');
    expect(rig.player.origin.z).toBeGreaterThan(24);
    expect(byManual(gap(27)).play(400, dive).player.origin.x).toBeLessThan(48);
  });
});
