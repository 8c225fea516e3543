import { describe, expect, it } from 'vitest';
import type { Triple } from '../../run.ts';
import { block, byCode, byManual, expectNear, FLOOR, flying, REST, WIDE } from './testing.ts';
import { isTelefragged } from './triggers.ts';

const pad = (target: Triple) => block([-32, 32], [0, 4], { kind: 'jumppad', target });
const TELEPORTER = block(WIDE, [0, 6000], { kind: 'teleporter', target: [100, 200, 7000], yaw: 90 });

describe.each([
  ['code', byCode],
  ['manual', byManual],
])('by the %s', (_, start) => {
  it('a teleporter turns the whole speed along its yaw, 25 above its target', () => {
    const rig = start({ ...flying(300, 0, -390), world: [TELEPORTER] }).play();
    expectNear(rig.velocity, [0, 500, 0]);
    expect(rig.player.origin).toMatchObject({ x: 100, y: 200, z: 7025 });
  });

  it('a teleporter wins over a pad that comes first in the file', () => {
    const { player } = start({ world: [FLOOR, pad([400, 0, 300]), TELEPORTER] }).play();
    expect(player).toMatchObject({ origin: { z: 7025 }, velocity: { z: 0 }, onGround: false });
  });

  it('a pad gives the same launch whatever the velocity', () => {
    const launch = (speed: number) =>
      start({ world: [pad([400, 0, 300])], origin: [-speed * 0.008, 0, REST], velocity: [speed, 0, 0] }).play()
        .velocity;
    expect(launch(0)[2]).toBeGreaterThan(700);
    expectNear(launch(-500), launch(0));
  });
});

it('telefrags a bystander 31 away but not 32, and 63 above but not 64', () => {
  const kills = (x: number, y: number, z: number) => isTelefragged({ x: 0, y: 0, z: 0 }, { x, y, z });
  expect([kills(31, -31, 0), kills(32, 0, 0), kills(0, -32, 0)]).toEqual([true, false, false]);
  expect([kills(0, 0, 63), kills(0, 0, -64)]).toEqual([true, false]);
});

describe('a jump pad', () => {
  it('peaks at its target by the code', () => {
    const rig = byCode({ world: [FLOOR, pad([400, 0, REST + 256])] }).play();
    expectNear(rig.velocity, [559.02, 0, 715.54]);
    rig.until(({ velocity }) => velocity.z < 8);
    expectNear([rig.player.origin.x, rig.player.origin.z - REST], [398.02, 253.15]);
  });

  it('does nothing by the code if its target is not above the player', () => {
    expect(byCode({ world: [FLOOR, pad([400, 0, 20])] }).play().player.onGround).toBe(true);
  });

  it.each([
    [400, 256],
    [900, 0],
    [600, -200],
  ])('comes down on a target %d ahead and %d up by the manual', (ahead, up) => {
    const rig = byManual({ world: [block([-32, 32], [-9, 0]), pad([ahead, 0, REST + up])] }).play();
    expect(Math.abs(rig.apex() - (REST + Math.max(0, up) + 64))).toBeLessThan(4);
    rig.until(({ origin }) => origin.z <= REST + up);
    expect(Math.abs(rig.player.origin.x - ahead)).toBeLessThan(rig.speed * 0.008 + ahead / 100);
  });
});
