import { describe, expect, it } from 'vitest';
import type { Brush } from '../../run.ts';
import { block, byCode, byManual, expectNear, FLOOR, REST, type Rig, WIDE } from './testing.ts';

const lift = (fields: Partial<Brush> = {}) => block([-64, 64], [-8, 0], { kind: 'mover', travel: 128, ...fields });
const CEILING = block(WIDE, [100, 200]);
const offset = ({ sim }: Rig) => sim.movers[0]?.offset ?? Number.NaN;

describe.each([
  ['code', byCode],
  ['manual', byManual],
])('a mover, by the %s', (_, start) => {
  it.each([128, -128])('carries its rider 1.6 a tick over %d, with no velocity to inherit', (travel) => {
    const rig = start({ world: [lift({ travel })] }).play(10);
    expectNear([rig.player.origin.z - REST, rig.player.velocity.z], [travel / 8, 0]);
    expect(rig.player.onGround).toBe(true);
    expect(rig.play(1, { jump: true }).player.velocity.z).toBe(320);
  });

  it('stays at its far stop while ridden, and a second more', () => {
    const rig = start({ world: [FLOOR, lift()] }).play(500);
    expect(offset(rig)).toBe(128);
    rig.until(({ onGround }) => !onGround, { forward: 1 });
    expect(rig.until(() => offset(rig) < 128)).toBe(125);
    expect(offset(rig.play(200))).toBe(0);
  });

  it('opens as a door for a body within 16, and is solid until then', () => {
    const door = (x: number) => ({
      world: [FLOOR, block([x, 99], [0, 128], { kind: 'mover', travel: 128, trigger: 'near' })],
    });
    expect(offset(start(door(33)).play(9))).toBe(0);
    const rig = start(door(32)).play(25, { forward: 1 });
    expectNear(offset(rig), 40);
    expect(rig.player.origin.x).toBeLessThan(16);
    expect(rig.play(80, { forward: 1 }).player.origin.x).toBeGreaterThan(120);
  });

  it('shuttles for ever as a loop, pausing at both stops', () => {
    const rig = start({ world: [FLOOR, lift({ trigger: 'loop', speed: 250, wait: 0.4 })], origin: [200, 0, REST] });
    const legs = [() => offset(rig) === 128, () => offset(rig) < 128, () => offset(rig) === 0, () => offset(rig) > 0];
    expect(legs.map((leg) => rig.until(leg))).toEqual([64, 50, 63, 50]);
  });

  it('deals 0.8 a tick and 100 a second as a crusher with damage 5', () => {
    const rig = start({ world: [lift({ crusher: true, damage: 5 }), CEILING], health: 200 });
    rig.until(({ health }) => health < 200);
    const height = offset(rig);
    expectNear(rig.player.health, 199.2);
    expectNear([rig.play(124).player.health, offset(rig)], [100, height]);
  });

  it.each([
    [2, 99.68],
    [0, 100],
  ])('turns round when blocked, and with damage %d leaves %d health', (damage, health) => {
    const rig = start({ world: [lift({ damage }), CEILING] });
    rig.until(() => !rig.sim.movers[0]?.outbound);
    const height = offset(rig);
    expectNear([offset(rig.play()), rig.player.health], [height - 1.6, health]);
  });

  it('cannot pass through a player, however thin and fast', () => {
    const blade = block(WIDE, [100, 101], {
      kind: 'mover',
      travel: -500,
      speed: 50000,
      trigger: 'loop',
      crusher: true,
    });
    const rig = start({ world: [FLOOR, blade] }).play();
    expectNear([offset(rig), rig.player.health], [0, 99.68]);
  });

  it('is found among hundreds of others, which stay at rest', () => {
    const others = Array.from({ length: 300 }, (_, index) =>
      block([200 + 40 * index, 220 + 40 * index], [-8, 0], { kind: 'mover', travel: 64 }),
    );
    const { player, sim } = start({ world: [...others, lift({ travel: 2000 })] }).play(1000);
    expectNear(player.origin.z, REST + 1600);
    expect(sim.movers.filter((mover) => mover.offset !== 0)).toHaveLength(1);
  });

  it('takes its cuts along', () => {
    const rig = start({ world: [block(WIDE, [-8, 50], { kind: 'mover', travel: 128, cut: [[0, 0, 1, 0]] })] });
    expectNear(rig.play(200).player.origin.z, REST + 128);
  });

  it('moves in a copy without moving in the original', () => {
    const rig = start({ world: [lift()] }).play(10);
    const copy = rig.sim.copy();
    for (let tick = 0; tick < 10; tick++) copy.step({ msec: 8 });
    expectNear([offset(rig), rig.sim.movers[0]?.volume.bounds.maxZ ?? 0], [16, 16]);
    expect(rig.play(10).player).toEqual(copy.player);
  });
});
