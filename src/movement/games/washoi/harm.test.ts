import { describe, expect, it } from 'vitest';
import type { Brush, BrushKind } from '../../run.ts';
import { block, byCode, byManual, expectNear, FLOOR, type Keys, type Placing, REST, WIDE } from './testing.ts';

const pool = (kind: BrushKind, level: number): Placing => ({ world: [FLOOR, block(WIDE, [0, level], { kind })] });
const dead = ({ health }: { health: number }) => health <= 0;

describe.each([
  ['code', byCode],
  ['manual', byManual],
])('by the %s', (_, start) => {
  /** Leaves a ledge at speed, and returns the player on landing. */
  function drop(height: number, placing: Placing = {}, keys: Keys = {}, extras: Brush[] = []) {
    const world = [FLOOR, block([-99, 0], [0, height]), ...extras];
    const rig = start({ world, origin: [15, 0, height + REST], velocity: [300, 0, 0], ...placing });
    rig.until(({ onGround, origin }) => onGround && origin.z < 30, keys);
    return rig.player;
  }

  it.each([
    [255, 0, 100, 0],
    [320, 0, 50, 0],
    [320, 100, 83, 67],
    [320, 10, 60, 0],
    [383.5, 0, 0, 0],
    [384, 100, 1, 0],
    [384.5, 0, 1, 0],
    [512, 100, 0, 100],
    [513, 100, 0, 100],
  ])('a drop of %d with %d armour leaves %d health and %d armour', (height, armor, health, left) => {
    const player = drop(height, { armor });
    expectNear([player.health, player.armor], [health, left]);
  });

  it('the arc of a jump adds nothing to a drop', () => {
    expect(drop(250, {}, { jump: true }).health).toBe(100);
  });

  it('landing ducked takes 64 off a drop', () => {
    expect([drop(319, {}, { duck: true }).health, drop(384, {}, { duck: true }).health]).toEqual([100, 50]);
  });

  it('a drop of 600 is harmless with fallDamage off, into a puddle, or at the start of a run', () => {
    expect(drop(600, { settings: { fallDamage: false } }).health).toBe(100);
    expect(drop(600, {}, {}, [block(WIDE, [0, 4], { kind: 'water' })]).health).toBe(100);
    expect(drop(600, { origin: [40, 0, 624] }).health).toBe(100);
  });

  it('a drop through a teleporter counts from the exit', () => {
    const teleporter = block(WIDE, [900, 950], { kind: 'teleporter', target: [500, 0, REST + 320 - 25] });
    expect(drop(2000, {}, {}, [teleporter]).health).toBe(50);
  });

  it('drowning begins after 12 s, grows by 2 to 15 through armour, and kills at 21 s', () => {
    const rig = start({ ...pool('water', 200), armor: 100 }).play();
    const hits = Array.from({ length: 10 }, () => {
      const before = rig.player.health;
      return [rig.until(({ health }) => health < before), before - rig.player.health];
    });
    expect(hits).toEqual([[1500, 2], ...[4, 6, 8, 10, 12, 14, 15, 15, 15].map((damage) => [125, damage])]);
    expect(rig.player).toMatchObject({ health: -1, armor: 100 });
  });

  it('one tick with the head out restores all the air', () => {
    const rig = start(pool('water', 50)).play(1400, { duck: true });
    expect(rig.player.waterLevel).toBe(3);
    expect(rig.play().player.waterLevel).toBe(2);
    expect(rig.until(({ health }) => health < 100, { duck: true })).toBe(1501);
  });

  it.each([
    ['slime', 40, 20, 4],
    ['lava', 10, 30, 3],
    ['lava', 40, 60, 1],
    ['lava', 99, 90, 1],
  ] as const)('%s %d deep deals %d on contact and kills after %d s', (kind, level, damage, seconds) => {
    const rig = start(pool(kind, level)).play();
    expect(rig.player.health).toBe(100 - damage);
    expect(rig.until(dead)).toBe(seconds * 125);
  });

  it('a dead player stops moving', () => {
    const rig = start({ ...pool('lava', 10), health: 5, velocity: [300, 0, 0] }).play();
    const { x } = rig.player.origin;
    expect(rig.play(200, { forward: 1 }).player).toMatchObject({ origin: { x }, velocity: { x: 0 }, health: -25 });
  });
});
