import type { VNode } from 'preact';
import { towards } from '../../../drawing/above.tsx';
import { DEGREE, type Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import type { Tone } from '../../../drawing/palette.ts';

/** The slope of a surface that rises to the right from `hinge` through a point. */
export function slopeThrough(hinge: Point, [x, y]: Point): { slope: number } {
  return { slope: Math.atan2(hinge[1] - y, x - hinge[0]) / DEGREE };
}

interface SlopeHandleProps {
  hinge: Point;
  slope: number;
  /** Pixels along the surface from the hinge. */
  arm: number;
  label?: string;
  tone?: Tone;
}

/** A grip on a surface that turns it about a hinge, for the parameter `slope`. */
export function SlopeHandle({ hinge, slope, arm, label = 'Slope', tone = 'ink' }: SlopeHandleProps): VNode {
  return (
    <Handle
      at={towards(hinge, slope, arm)}
      label={label}
      tone={tone}
      up="slope"
      valuesAt={(point) => slopeThrough(hinge, point)}
    />
  );
}
