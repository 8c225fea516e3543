import { type Point, Vector } from '../vector.ts';
import type { World } from '../world/world.ts';

const point = new Vector();

export function isWet(world: World, at: Point): boolean {
  return world.liquidAt(at) !== undefined;
}

/** The water level, 0 to 3: how many of three heights above the origin are wet, counting up to the first dry one. */
export function depth(world: World, origin: Point, feet: number, waist: number, eye: number, wet = isWet): number {
  if (!wet(world, point.above(origin, feet))) return 0;
  if (!wet(world, point.above(origin, waist))) return 1;
  return wet(world, point.above(origin, eye)) ? 3 : 2;
}
