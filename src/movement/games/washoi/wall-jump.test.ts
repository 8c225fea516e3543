import { describe, expect, it } from 'vitest';
import { block, byCode, byManual, expectNear, FLOOR, flying, type Placing, REST } from './testing.ts';

const jump = { jump: true };

/** A wall ahead whose normal is −x, `gap` from the body. */
function atWall(x: number, y: number, gap: number = 5): Placing {
  return { ...flying(x, y), world: [FLOOR, block([16 + gap, 99], [0, 9000])] };
}

describe.each([
  ['code', byCode],
  ['manual', byManual],
])('a wall jump, by the %s', (_, start) => {
  it.each([
    [300, 200, -360, 240],
    [0, 0, -300, 0],
    [0, 200, 0, 240],
  ])('sends (%d, %d) off at (%d, %d) and 420 up after a full charge', (x, y, outX, outY) => {
    const rig = start(atWall(x, y)).play(25, jump).play();
    expectNear(rig.velocity, [outX, outY, 420]);
    expectNear(rig.apex() - 5000, 86.53);
  });

  it('builds only on what is left after hitting the wall', () => {
    const rig = start(atWall(300, 200, 1)).play();
    expectNear(rig.velocity.slice(0, 2), [-0.3, 200]);
    expectNear(rig.play(1, jump).play().velocity.slice(0, 2), [0.36, 240]);
  });

  it('holds the player still where the press found them', () => {
    const { player } = start(atWall(300, 200)).play(10, jump);
    expect(player).toMatchObject({ origin: { x: 0, y: 0, z: 5000 }, velocity: { x: 0, y: 0, z: 0 } });
  });

  it('reaches over a gap of 7 but not 9', () => {
    expect(start(atWall(0, 0, 7)).play(1, jump).player.wallCharging).toBe(true);
    expect(start(atWall(0, 0, 9)).play(1, jump).player.wallCharging).toBe(false);
  });

  it('allows no new charge for 125 ticks after the launch', () => {
    const rig = start(atWall(0, 200)).play(1, jump).play(2);
    expect(1 + rig.until(({ wallCharging }) => wallCharging, jump)).toBe(125);
  });

  it.each([
    [30, false],
    [34, true],
  ])('starts with the feet %d above the floor: %s', (feet, starts) => {
    const rig = start({ ...atWall(0, 0), origin: [0, 0, REST + feet], velocity: [0, 0, 200] });
    expect(rig.play(1, jump).player.wallCharging).toBe(starts);
  });

  it('gives 100 ms of grace on the way down', () => {
    const pressAfter = (ticks: number) =>
      start({ ...atWall(0, 0), origin: [0, 0, REST + 32] })
        .play(ticks)
        .play(1, jump).player.wallCharging;
    expect([pressAfter(12), pressAfter(13)]).toEqual([true, false]);
  });

  it('does not count a jump held since take-off', () => {
    const rig = start({ ...atWall(0, 0), origin: [0, 0, REST] }).play(30, jump);
    expect(rig.player.wallCharging).toBe(false);
    expect(rig.play().play(1, jump).player.wallCharging).toBe(true);
  });

  it('launches within the pressing tick, unboosted, when the charge time is 0', () => {
    const rig = start({ ...atWall(300, 200), settings: { wallJumpChargeTime: 0 } }).play(1, jump);
    expectNear([...rig.velocity, rig.player.origin.x], [-360, 240, 280, -2.88]);
  });
});

describe('by the code', () => {
  it('launches by itself 25 ticks after the press', () => {
    const rig = byCode(atWall(300, 200)).play(1, jump);
    expect(rig.until(({ wallCharging }) => !wallCharging, jump)).toBe(25);
    expectNear(rig.velocity, [-360, 240, 420]);
  });

  it.each([0, 90, 180, -120])('gives a tap the full launch, looking along %d°', (yaw) => {
    expectNear(byCode(atWall(300, 200)).play(1, jump).play(1, { yaw }).velocity, [-360, 240, 420]);
  });
});

describe('by the manual', () => {
  it('waits for the release, and launches along the view', () => {
    const rig = byManual(atWall(300, 200)).play(500, jump);
    expect(rig.player.wallCharging).toBe(true);
    expectNear(rig.play(1, { yaw: 180 }).velocity, [-Math.hypot(360, 240), 0, 420]);
  });

  it('gives 280 for anything short of the full charge', () => {
    expectNear(byManual(atWall(0, 0)).play(24, jump).play().velocity, [-200, 0, 280]);
  });
});
