import type { VNode } from 'preact';
import { sideTowards, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import type { Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Side } from '../../../drawing/label-layout.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { Line } from '../../../drawing/shapes.tsx';

interface RayProps {
  from: Point;
  yaw: number;
  length: number;
  tone: Tone;
  text: string;
  /** A dashed line with no head. */
  sight?: boolean;
  side?: Side;
  gap?: number;
}

/** A direction seen from above, named at its tip. */
export function Ray({ from, yaw, length, tone, text, sight, side = sideTowards(yaw), gap = 4 }: RayProps): VNode {
  const tip = towards(from, yaw, length);
  return (
    <>
      {sight ? (
        <Line points={[from, tip]} tone={tone} width={1.5} dashed />
      ) : (
        <Arrow from={from} to={tip} tone={tone} />
      )}
      <Label text={text} at={tip} side={side} tone={tone} gap={gap} />
    </>
  );
}
