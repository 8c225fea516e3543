import type { VNode } from 'preact';
import { type Box, clamp } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Rect } from '../../../drawing/shapes.tsx';

interface GaugeProps {
  /** The bar's own box. Its text goes above it. */
  box: Box;
  text: string;
  /** The amounts before and after, out of 100. */
  had: number;
  has: number;
  tone: Tone;
}

/** A bar of health or armour, with what has been lost in red. */
export function Gauge({ box, text, had, has, tone }: GaugeProps): VNode {
  const filled = (amount: number): Box => ({ ...box, width: box.width * clamp(amount / 100, 0, 1) });
  return (
    <>
      <Rect box={box} tone="line" radius={3} />
      <Rect box={filled(had)} tone="loss" radius={3} />
      <Rect box={filled(has)} tone={tone} radius={3} />
      <Label text={text} at={[box.x, box.y - 10]} side="right" gap={0} tone={tone} crowded="fixed" />
    </>
  );
}
