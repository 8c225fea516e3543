import { DEGREE } from '../drawing/geometry.ts';
import type { Point3 } from '../drawing/solids.ts';
import { directionOf } from './lens.ts';

const STEP = 3;

/**
 * The outline of a range of hills, as a sum of waves. Each has a whole count in a full turn, so that the ring closes.
 */
function ridge(waves: readonly [count: number, degrees: number][]): Point3[] {
  return Array.from({ length: 360 / STEP + 1 }, (_, index) => {
    const yaw = index * STEP;
    const heights = waves.map(
      ([count, degrees]) => degrees * (1 - Math.abs(Math.sin((count * yaw * DEGREE) / 2 + count))),
    );
    return directionOf(yaw, -heights.reduce((sum, height) => sum + height));
  });
}

/** Two ranges of hills, too far ever to come nearer, whose only movement is the player's turning. */
export const SKYLINE: { crest: Point3[]; opacity: number }[] = [
  {
    crest: ridge([
      [5, 4.5],
      [13, 2.4],
      [23, 1],
    ]),
    opacity: 0.13,
  },
  {
    crest: ridge([
      [7, 2.2],
      [11, 1.4],
      [29, 0.5],
    ]),
    opacity: 0.14,
  },
];

/** A range of hills as upright panels that stand on the horizon, `distance` from an eye at the origin. */
export function panelsOf(crest: Point3[], distance: number): Point3[][] {
  const far = crest.map((direction) => direction.map((part) => part * distance) as unknown as Point3);
  return far.slice(1).map((to, index) => {
    const from = far[index] as Point3;
    return [from, to, [to[0], to[1], 0], [from[0], from[1], 0]];
  });
}
