import { clip } from '../../mechanics/clip.ts';
import type { SlideRule } from '../../mechanics/slide.ts';
import type { Point, Vector } from '../../vector.ts';

/** Clips, and once more if rounding has left the velocity pointing into the surface. */
function clipTwice(velocity: Vector, normal: Point): void {
  clip(velocity, normal);
  if (velocity.dot(normal) < 0) clip(velocity, normal);
}

export const SOURCE_SLIDE: SlideRule = { clip: clipTwice, normalizesCrease: true };
