import type { VNode } from 'preact';
import { type Point, shifted } from '../../../drawing/geometry.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { Area } from '../../../drawing/shapes.tsx';

/** A boot's outline, in pixels from its heel. */
const BOOT: Point[] = [
  [0, 0],
  [92, 0],
  [92, -12],
  [82, -22],
  [42, -36],
  [38, -72],
  [2, -72],
];

/** Marks the hull's rear corner in a close-up as the player's heel. The boot is a symbol, and not to scale. */
export function Boot({ heel, size = 1, tone = 'standing' }: { heel: Point; size?: number; tone?: Tone }): VNode {
  const outline = BOOT.map(([right, down]) => shifted(heel, size * right, size * down));
  return <Area points={outline} tone={tone} opacity={0.85} />;
}
