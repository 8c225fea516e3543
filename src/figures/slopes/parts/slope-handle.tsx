import type { VNode } from 'preact';
import { towards, yawTo } from '../../../drawing/above.tsx';
import type { Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import type { Tone } from '../../../drawing/palette.ts';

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
      valuesAt={(point) => ({ slope: yawTo(hinge, point) })}
    />
  );
}
