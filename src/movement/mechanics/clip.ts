import type { Point, Vector } from '../vector.ts';

/** Removes the part of a velocity that points into or out of a surface, and leaves the part along it. */
export function clip(velocity: Vector, normal: Point): void {
  velocity.addScaled(normal, -velocity.dot(normal));
}

const OVERCLIP = 1.001;

/** Quake III's clip errs by a thousandth, always away from the surface. */
export function deflect(velocity: Vector, normal: Point): void {
  const outward = velocity.dot(normal);
  velocity.addScaled(normal, outward < 0 ? -outward * OVERCLIP : -outward / OVERCLIP);
}
