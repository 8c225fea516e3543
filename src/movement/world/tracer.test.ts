import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GOLDSRC_CONTACT } from '../games/goldsrc/hulls.ts';
import { QUAKE3_CONTACT } from '../games/quake3/hulls.ts';
import { SOURCE_CONTACT } from '../games/source/hulls.ts';
import { anyBrush, between, triple } from '../testing/arbitraries.ts';
import { box, FLOOR } from '../testing/runs.ts';
import { Vector } from '../vector.ts';
import { BrushWorld } from './brush-world.ts';
import { collide } from './collide.ts';
import { Hull, POINT } from './hull.ts';
import { Trace } from './trace.ts';

const HULL = new Hull(16, { bottom: -24, top: 32 });
const at = (z: number) => ({ x: 0, y: 0, z });

describe.each(Object.entries({ GOLDSRC_CONTACT, SOURCE_CONTACT, QUAKE3_CONTACT }))('under %s', (_, rule) => {
  it('stops a hull one skin short of a surface', () => {
    const { end, normal } = new BrushWorld([FLOOR], rule).trace(HULL, at(100), at(0));
    expect(end.z).toBeCloseTo(24 + rule.skin, 9);
    expect(normal.z).toBe(1);
  });

  it('finds the same by its short cuts and its index as by trying every brush in full', () => {
    const brushes = fc.array(anyBrush(triple(-400, 400)), { minLength: 100, maxLength: 200 });
    const moves = fc.array(fc.tuple(triple(-400, 400), between(-150, 50)), { minLength: 50, maxLength: 50 });
    const outcome = ({ fraction, end, normal, startsSolid, trapped }) => ({
      fraction: fraction.toFixed(8),
      end: end.z.toFixed(8),
      normal,
      startsSolid,
      trapped,
    });
    const property = fc.property(brushes, moves, (list, probes) => {
      const world = new BrushWorld(list, rule);
      for (const [start, rise] of probes) {
        const from = new Vector().read(start);
        const to = new Vector().above(from, rise);
        let full = new Trace();
        for (const volume of world.region.volumes) {
          if (!full.trapped && !(full.fraction === 0 && rule.firstTouchWins))
            full = collide(full, volume, rule, HULL, from, to);
        }
        const inFull = outcome({ ...full, end: new Vector().between(from, to, full.fraction) });
        expect(outcome(world.traceAlong(HULL, from, at(rise), 1))).toEqual(inFull);
        expect(outcome(world.traceVertical(HULL, from, rise))).toEqual(inFull);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
});

it('lets a move end inside the skin in GoldSrc but not in Quake III', () => {
  expect(new BrushWorld([FLOOR], GOLDSRC_CONTACT).trace(POINT, at(1), at(0.01)).fraction).toBe(1);
  expect(new BrushWorld([FLOOR], QUAKE3_CONTACT).trace(POINT, at(1), at(0.01)).end.z).toBeCloseTo(1 / 8, 9);
});

it('lets a hull move out of a brush in Source but not in GoldSrc', () => {
  const leave = (rule) => new BrushWorld([FLOOR], rule).trace(POINT, at(-1), at(1));
  expect(leave(SOURCE_CONTACT)).toMatchObject({ startsSolid: true, trapped: false, fraction: 1 });
  expect(leave(GOLDSRC_CONTACT)).toMatchObject({ startsSolid: true, trapped: true, fraction: 0 });
});

it('knows without a trace that a hull rests on the highest box, and only there', () => {
  const block = box([-8, -8, 0], [8, 8, 10]);
  const rests = (brushes, x, z) => new BrushWorld(brushes, SOURCE_CONTACT).restsOnTop(HULL, { x, y: 0, z: z + 24 });
  const { skin } = SOURCE_CONTACT;
  expect(rests([FLOOR, block], 0, 10 + skin)).toBe(true);
  expect(rests([FLOOR, block], 0, 11)).toBe(false);
  expect(rests([FLOOR, block], 25, 10 + skin)).toBe(false);
  expect(rests([FLOOR, { ...block, cut: [[0.6, 0, 0.8, 0]] }], 0, 10 + skin)).toBe(false);
  expect(rests([], 0, 0)).toBe(false);
});

it('gives a tie to the earlier brush', () => {
  const slick = box([-8, -8, -8], [8, 8, 0], { kind: 'slick' });
  expect(new BrushWorld([slick, FLOOR], QUAKE3_CONTACT).traceVertical(HULL, at(30), -20).slick).toBe(true);
  expect(new BrushWorld([FLOOR, slick], QUAKE3_CONTACT).traceVertical(HULL, at(30), -20).slick).toBe(false);
});

it('looks at few brushes of a large world', () => {
  const row = Array.from({ length: 2000 }, (_, index) => box([index * 200, 0, 0], [index * 200 + 50, 50, 50]));
  expect(new BrushWorld(row, GOLDSRC_CONTACT).region.near(HULL, at(0), at(10)).length).toBeLessThan(10);
});
