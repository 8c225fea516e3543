import type { VNode } from 'preact';
import { towards } from '../../../drawing/above.tsx';
import { boxAround, type Point, px, shifted } from '../../../drawing/geometry.ts';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import { Area, Line, Rect } from '../../../drawing/shapes.tsx';

const [NOTCHES, RADIUS] = [24, 24];

/** A mouse wheel from the side, after turning by `turned` notches. Its switch lights while jump is down. */
export function Wheel({ at, turned, down }: { at: Point; turned: number; down: boolean }): VNode {
  const teeth = Array.from({ length: 2 * NOTCHES }, (_, corner) =>
    towards(at, ((corner / 2 - turned) * 360) / NOTCHES, RADIUS - (corner % 2) * 3.5),
  );
  const key = boxAround(shifted(at, 0, RADIUS + 14), 52, 18);
  return (
    <>
      <Rect box={boxAround(shifted(at, 0, 10), 64, 80)} tone="card" radius={8} opacity={0.9} />
      <Area points={teeth} tone="standing" opacity={0.85} />
      <circle cx={px(at[0])} cy={px(at[1])} r={RADIUS - 9} fill={colour('card')} opacity="0.75" />
      <Line points={[at, towards(at, (-turned * 360) / NOTCHES, RADIUS - 11)]} tone="standing" width={3} />
      <Rect box={key} tone={down ? 'wish' : 'wash'} radius={4} />
      <Label
        text="+jump"
        at={shifted(at, 0, RADIUS + 14)}
        side="centre"
        tone={down ? 'card' : 'muted'}
        crowded="fixed"
        bare
      />
      <KeepClear box={boxAround(at, 2 * RADIUS)} />
    </>
  );
}
