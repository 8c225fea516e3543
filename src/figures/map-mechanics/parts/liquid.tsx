import type { VNode } from 'preact';
import { type Point, shifted } from '../../../drawing/geometry.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { Line } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Brush } from '../../../movement/run.ts';

export const DEPTH_NAMES = ['dry', 'wading', 'swimming', 'submerged'] as const;

/** The rippled top of a liquid. */
export function Surface({ view, brush, tone = 'velocity' }: { view: View; brush: Brush; tone?: Tone }): VNode {
  const [[left], [right, , top]] = brush.box;
  const [from, to] = [Math.max(left, view.across[0]), Math.min(right, view.across[1])];
  const steps = Math.ceil(((to - from) * view.scale) / 5);
  const points = Array.from({ length: steps + 1 }, (_, step): Point => {
    const x = from + ((to - from) * step) / steps;
    return shifted(view.at(x, top), 0, Math.sin((x * view.scale) / 6));
  });
  return <Line points={points} tone={tone} width={1.5} opacity={0.7} />;
}
