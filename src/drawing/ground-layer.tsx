import type { VNode } from 'preact';
import { boxBetween, DEGREE, type Point } from './geometry.ts';
import { Label } from './label.tsx';
import { Area, Rect } from './shapes.tsx';
import type { View } from './view.ts';

/** The layer above a level floor in which the player counts as on the ground. */
export function GroundLayer({ view, depth }: { view: View; depth: number }): VNode {
  const [left, right] = view.across;
  const text = `↑ within ${depth} u counts as ground`;
  return (
    <>
      <Rect box={boxBetween(view.at(left, 0), view.at(right, depth))} tone="gain" opacity={0.22} />
      <Label
        text={text}
        at={view.at(right - 4, 0)}
        side="below-left"
        gap={2}
        face="plain"
        tone="ink"
        crowded="hide"
        bare
      />
    </>
  );
}

export interface Surface {
  slope: number;
  depth: number;
  isFloor: boolean;
}

/** The ground layer over a slope through the world's origin; red if the slope is too steep to have one. */
export function SlopeLayer({ view, slope, depth, isFloor }: Surface & { view: View }): VNode {
  const edge = (lift: number): Point[] => view.across.map((x) => view.at(x, x * Math.tan(slope * DEGREE) + lift));
  return (
    <Area
      points={[...edge(0), ...edge(depth).reverse()]}
      tone={isFloor ? 'gain' : 'loss'}
      opacity={isFloor ? 0.3 : 0.14}
    />
  );
}
