import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { boxBetween, clamp, type Point, shifted } from '../../../drawing/geometry.ts';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Rect } from '../../../drawing/shapes.tsx';

interface MeterProps {
  /** The middle of its top edge. */
  at: Point;
  name: string;
  value: number;
  full: number;
  tone: Tone;
}

/** A bar like those of a game's display, 110 pixels wide. */
export function Meter({ at, name, value, full, tone }: MeterProps): VNode {
  const track = boxBetween(shifted(at, -55, 18), shifted(at, 55, 26));
  const pinned = { gap: 0, tone, crowded: 'fixed' } as const;
  return (
    <>
      <Rect box={track} tone={tone} opacity={0.2} radius={3} />
      <Rect box={{ ...track, width: track.width * clamp(value / full, 0, 1) }} tone={tone} radius={3} />
      <KeepClear box={track} />
      <Label text={name} at={shifted(at, -55, 8)} side="right" {...pinned} />
      <Label text={brief(Math.max(0, value), 1)} at={shifted(at, 55, 8)} side="left" face="number" {...pinned} />
    </>
  );
}
