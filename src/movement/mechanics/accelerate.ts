import type { Point, Vector } from '../vector.ts';

/** Adds up to `push` along the wish direction, but never takes the speed in that direction past `limit`. */
export function accelerate(velocity: Vector, wishdir: Point, limit: number, push: number): void {
  const speedAlongWish = velocity.dot(wishdir);
  const room = limit - speedAlongWish;
  if (room > 0) velocity.addScaled(wishdir, Math.min(push, room));
}
