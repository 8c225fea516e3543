import { clip } from '../../mechanics/clip.ts';
import type { SlideRule } from '../../mechanics/slide.ts';
import type { Point, Vector } from '../../vector.ts';

/** Clips the velocity, then zeroes any component that is left tiny. */
function clipAndRound(velocity: Vector, normal: Point): void {
  clip(velocity, normal);
  if (Math.abs(velocity.x) < 0.1) velocity.x = 0;
  if (Math.abs(velocity.y) < 0.1) velocity.y = 0;
  if (Math.abs(velocity.z) < 0.1) velocity.z = 0;
}

export const GOLDSRC_SLIDE: SlideRule = { clip: clipAndRound, normalizesCrease: false };
