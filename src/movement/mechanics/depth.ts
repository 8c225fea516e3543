import { type Point, Vector } from '../vector.ts';
import type { World } from '../world/world.ts';

const point = new Vector();

/** The water level, 0 to 3: how many of three heights above the origin are wet, counting up to the first dry one. */
export function depth(
  world: World,
  isWet: (world: World, point: Point) => boolean,
  origin: Point,
  feet: number,
  waist: number,
  eye: number,
): number {
  if (!isWet(world, point.above(origin, feet))) return 0;
  if (!isWet(world, point.above(origin, waist))) return 1;
  return isWet(world, point.above(origin, eye)) ? 3 : 2;
}
