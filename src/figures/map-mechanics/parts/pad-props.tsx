import type { VNode } from 'preact';
import { arc, towards } from '../../../drawing/above.tsx';
import { boxAround, boxBetween, type Point } from '../../../drawing/geometry.ts';
import { KeepClear } from '../../../drawing/label.tsx';
import { Area, Lines, Rect } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import { PAD } from './pad-flight.ts';

const GLOW_HEIGHTS = [18, 32, 46, 60];

/** The pad's plate in its housing, under a glow that points up. */
export function Pad({ view }: { view: View }): VNode {
  const { halfWidth: half, height } = PAD;
  const taper = (low: number, lowHalf: number, high: number, highHalf: number): Point[] => [
    view.at(-lowHalf, low),
    view.at(lowHalf, low),
    view.at(highHalf, high),
    view.at(-highHalf, high),
  ];
  const chevrons = [12, 24, 36].map((z) => [view.at(-11, z), view.at(0, z + 8), view.at(11, z)]);
  return (
    <>
      {GLOW_HEIGHTS.map((top) => (
        <Area points={taper(height, half, top, half + top / 5)} tone="wish" opacity={0.07} />
      ))}
      <Lines lines={chevrons} tone="wish" width={3 * view.scale} opacity={0.55} />
      <Area points={taper(-12, half + 2, 0, half + 12)} tone="standing" opacity={1} />
      <Rect box={boxBetween(view.at(-half, -3), view.at(half, height))} tone="wish" radius={2} />
    </>
  );
}

const RING = 17;

/** Cross hairs, which stay in an exported picture when the handle does not. */
export function Target({ at }: { at: Point }): VNode {
  const hairs = [0, 90, 180, 270].map((yaw) => [towards(at, yaw, 5), towards(at, yaw, RING + 7)]);
  return (
    <>
      <Lines lines={[arc(at, RING, 0, 360), ...hairs]} tone="wish" width={2} />
      <KeepClear box={boxAround(at, 2 * RING + 10)} />
    </>
  );
}
