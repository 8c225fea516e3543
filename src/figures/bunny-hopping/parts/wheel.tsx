import type { VNode } from 'preact';
import { towards } from '../../../drawing/above.tsx';
import { boxAround, type Point, px } from '../../../drawing/geometry.ts';
import { KeepClear } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import { Area, Line } from '../../../drawing/shapes.tsx';

const [NOTCHES, RADIUS] = [24, 24];

/** A mouse wheel from the side, after turning by `turned` notches. Its hub lights while jump is down. */
export function Wheel({ at, turned, down }: { at: Point; turned: number; down: boolean }): VNode {
  const teeth = Array.from({ length: 2 * NOTCHES }, (_, corner) =>
    towards(at, ((corner / 2 - turned) * 360) / NOTCHES, RADIUS - (corner % 2) * 3.5),
  );
  return (
    <>
      <Area points={teeth} tone="standing" opacity={0.85} />
      <circle cx={px(at[0])} cy={px(at[1])} r={RADIUS - 9} fill={colour(down ? 'wish' : 'card')} />
      <Line points={[at, towards(at, (-turned * 360) / NOTCHES, RADIUS - 11)]} tone="standing" width={3} />
      <KeepClear box={boxAround(at, 2 * RADIUS)} />
    </>
  );
}
