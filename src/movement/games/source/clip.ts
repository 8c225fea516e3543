import { clip } from '../../mechanics/clip.ts';
import type { SlideRule } from '../../mechanics/slide.ts';
import type { Point, Vector } from '../../vector.ts';

/** Clips the velocity, and clips it again if rounding has left it pointing into the surface. */
function clipTwice(velocity: Vector, normal: Point): void {
  clip(velocity, normal);
  if (velocity.dot(normal) < 0) clip(velocity, normal);
}

export const SOURCE_SLIDE: SlideRule = { clip: clipTwice, normalizesCrease: true };
