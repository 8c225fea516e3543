import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cs16, GAMES, halfLife } from '../../movement/index.ts';
import { box } from '../../movement/testing/runs.ts';
import { POINT } from '../../movement/world/hull.ts';
import { MapWorld, playsMaps, readMap } from '../index.ts';
import { writeMap } from '../testing/write-map.ts';
import { GROUND, YARD } from '../testing/yard.ts';

const worldOf = (source, gone?) => new MapWorld(readMap(writeMap(source)), gone);
const withEntity = (keys, brush, ...others) =>
  worldOf({ world: [GROUND], entities: [{ keys, brushes: [brush] }, ...others] });
const yard = worldOf(YARD);

function played(world, origin, frames, command = {}) {
  const simulation = cs16.start({ world, start: { origin } });
  for (let frame = 0; frame < frames; frame++) simulation.step({ msec: 10, ...command });
  return simulation;
}

it('is for the games whose boxes a map is compiled for', () => {
  expect(GAMES.filter(playsMaps)).toEqual([halfLife, cs16]);
});

// The paths keep off corners, where a tree and a list of brushes rightly differ within the skin.
it('moves a player as the same brushes do, over a ramp, up a ladder and through water', () => {
  const map = worldOf({ ...YARD, entities: YARD.entities.slice(0, 2) });
  const brushes = [...YARD.world, { ...YARD.entities[1].brushes[0], kind: 'ladder' }];
  const leg = fc.record({ yaw: fc.integer({ min: -10, max: 10 }), jump: fc.boolean(), duck: fc.boolean() });
  const holds = (heading, legs) => {
    const both = [map, brushes].map((world) => halfLife.start({ world, start: { origin: [0.3, 0.7, 37] } }));
    for (const { yaw, ...buttons } of legs.flatMap((each) => Array(30).fill(each))) {
      for (const simulation of both) simulation.step({ msec: 10, forward: 400, yaw: heading + yaw / 7, ...buttons });
    }
    const [a, b] = both.map(({ player }) => player.origin);
    expect(Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z)).toBeLessThan(0.05);
  };
  const legs = fc.array(leg, { minLength: 10, maxLength: 10 });
  fc.assert(fc.property(fc.constantFrom(0, 180, 270), legs, holds), { seed: 1, numRuns: 40 });
});

it('lifts a duck that ends inside a slope', () => {
  const simulation = played(worldOf({ ...YARD, duckedSlopeError: 3 }), [-300, 0, 130], 100, { duck: false });
  for (let frame = 0; frame < 41; frame++) simulation.step({ msec: 10, duck: true });
  const { player, solids, hull } = simulation;
  expect(player).toMatchObject({ ducked: true, onGround: true });
  expect(solids.fits(hull, player.origin)).toBe(true);
});

describe('a brush entity', () => {
  const slab = box([100, -8, 0], [200, 8, 100]);
  const fills = (world, x, y, z = 50) => !world.fits(POINT, { x, y, z });

  it.each([
    [{ classname: 'func_wall' }, true],
    [{ classname: 'func_illusionary' }, false],
    [{ classname: 'func_door' }, true],
    [{ classname: 'func_door', spawnflags: '8' }, false],
    [{ classname: 'func_water', skin: '-3' }, false],
    [{ classname: 'func_tankmortar' }, true],
    [{ classname: 'func_pushable' }, true],
  ])('of %j is solid: %s', (keys, solid) => {
    expect(fills(withEntity(keys, slab), 150, 0)).toBe(solid);
  });

  it('is moved by its origin and turned by its angles', () => {
    const world = withEntity({ classname: 'func_rotating', origin: '10 0 0', angles: '0 90 0' }, slab);
    expect([fills(world, 150, 0), fills(world, 10, 150)]).toEqual([false, true]);
    const { end, normal } = world.trace(POINT, { x: 10, y: 0, z: 50 }, { x: 10, y: 300, z: 50 });
    expect(end.y).toBeCloseTo(100 - 1 / 32);
    expect(normal.y).toBeCloseTo(-1);
  });

  it('has slid by its length less its lip if it is a door that starts open', () => {
    const world = withEntity({ classname: 'func_door', spawnflags: '1', angle: '-1', lip: '8' }, slab);
    expect([fills(world, 150, 0, 91), fills(world, 150, 0, 93)]).toEqual([false, true]);
  });

  it('can be left out', () => {
    expect([fills(yard, 230, 230), fills(worldOf(YARD, [3]), 230, 230)]).toEqual([true, false]);
  });

  it('holds the liquid that its skin names', () => {
    const world = withEntity({ classname: 'func_water', skin: '-4' }, slab);
    expect([50, 150].map((x) => world.liquidAt({ x, y: 0, z: 50 }))).toEqual([undefined, 'slime']);
  });
});

describe('a teleport', () => {
  it('sets the player down at rest, and says where they face', () => {
    const simulation = played(yard, [0, 890, 37], 1, { yaw: 90, forward: 400 });
    expect(simulation.snapshot()).toMatchObject({ origin: [0, -100, 37], velocity: [0, 0, 0] });
    expect(simulation.turnedTo).toBe(180);
    simulation.step({ msec: 10 });
    expect(simulation.turnedTo).toBeUndefined();
  });

  it.each([{ target: 'nowhere' }, {}, { target: 'exit', spawnflags: '2' }, { target: 'exit', master: 'exit' }])(
    'does nothing with %j',
    (keys) => {
      const exit = { keys: { classname: 'info_target', targetname: 'exit', origin: '500 0 0' } };
      const world = withEntity({ classname: 'trigger_teleport', ...keys }, box([-9, -9, 0], [9, 9, 9]), exit);
      expect(played(world, [0, 0, 37], 1).player.origin.x).toBe(0);
    },
  );
});

it('acts once with a single-use push, also across a snapshot', () => {
  const keys = { classname: 'trigger_push', spawnflags: '1', angles: '0 -1 0', speed: '300' };
  const world = withEntity(keys, box([-99, -99, 0], [99, 99, 999]));
  const simulation = cs16.start({ world, start: played(world, [0, 0, 37], 1).snapshot() });
  simulation.step({ msec: 10 });
  expect(simulation.player.velocity.z).toBe(292);
});

it('carries a player on a conveyor, who keeps its speed on jumping off', () => {
  const world = withEntity({ classname: 'func_conveyor', angles: '0 90 0' }, box([-200, -200, 0], [200, 200, 8]));
  const simulation = played(world, [0, 0, 45], 100);
  expect(simulation.player.origin.y).toBeCloseTo(100);
  expect(simulation.player.velocity.y).toBe(0);
  for (const jump of [true, true]) simulation.step({ msec: 10, jump });
  expect(simulation.player.velocity.y).toBeCloseTo(100.5);
});
