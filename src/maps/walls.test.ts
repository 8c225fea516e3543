import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cs16 } from '../movement/index.ts';
import { box } from '../movement/testing/runs.ts';
import { POINT } from '../movement/world/hull.ts';
import { blockOf, MapWorld, readMap, wallsAlong, wallsIn } from './index.ts';
import { writeMap } from './testing/write-map.ts';
import { YARD } from './testing/yard.ts';

const worldOf = (source) => new MapWorld(readMap(writeMap(source)));
const BLOCKS = [box([-400, -99, -200], [0, 99, 0]), box([240, -99, -200], [600, 99, 0])];

it('gives brushes that fill what the map fills', () => {
  const world = worldOf(YARD);
  const walls = wallsIn(world, [
    [-700, -700, -99],
    [700, 700, 400],
  ]);
  const { solids } = cs16.start({ world: walls, start: { origin: [0, 0, 99] } });
  const place = (min, max) => fc.noBias(fc.integer({ min, max })).map((whole) => whole + 0.37);
  const points = fc.record({ x: place(-699, 699), y: place(-300, 300), z: place(-98, 300) });
  fc.assert(
    fc.property(points, (point) => solids.fits(POINT, point) === world.fits(POINT, point)),
    { seed: 1, numRuns: 500 },
  );
  expect(walls.filter(({ kind }) => kind === 'ladder')).toMatchObject([{ box: YARD.entities[1].brushes[0].box }]);
});

it('leaves out the roof over a jump', () => {
  const world = worldOf({ world: [...BLOCKS, box([-400, -99, 200], [600, 99, 220])] });
  expect(
    wallsAlong(world, [
      [0, 0, 36],
      [120, 0, 81],
      [240, 0, 36],
    ]),
  ).toEqual([box([240, -96, -96], [336, 96, 0]), box([-96, -96, -96], [0, 96, 0])]);
});

describe('block and edge', () => {
  const world = worldOf({ world: BLOCKS });
  const feet = 1 / 32;

  it('are measured along the nearer axis, both ways', () => {
    expect(blockOf(world, [11.5, 0, feet], [226, 40, feet])).toEqual({ block: 240, edge: expect.closeTo(4.5, 6) });
    expect(blockOf(world, [250, 0, feet], [10, 0, feet])).toEqual({ block: 240, edge: expect.closeTo(26, 6) });
  });

  it('are missing on a slope that falls away', () => {
    const slope = worldOf({ world: [box([-400, -99, -400], [600, 99, 0], { cut: [[0.6, 0, 0.8, 0]] })] });
    expect(blockOf(slope, [0, 0, feet], [220, 0, -150])).toBeUndefined();
  });

  it('are missing on open floor, and the block where the gap has no far side', () => {
    expect(blockOf(world, [-350, 0, feet], [-120, 0, feet])).toBeUndefined();
    expect(blockOf(world, [600, 0, feet], [830, 0, -99])).toEqual({ block: undefined, edge: expect.closeTo(16, 6) });
  });
});
