import type { VNode } from 'preact';
import { arc, towards } from '../../../drawing/above.tsx';
import { boxAround, boxBetween, type Point, polyline } from '../../../drawing/geometry.ts';
import { KeepClear } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import { Area, Rect } from '../../../drawing/shapes.tsx';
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
  const chevrons = [12, 24, 36].map((z) => polyline([view.at(-11, z), view.at(0, z + 8), view.at(11, z)]));
  return (
    <>
      {GLOW_HEIGHTS.map((top) => (
        <Area points={taper(height, half, top, half + top / 5)} tone="wish" opacity={0.07} />
      ))}
      <path d={chevrons.join('')} stroke={colour('wish')} stroke-width={3 * view.scale} stroke-opacity="0.55" />
      <Area points={taper(-12, half + 2, 0, half + 12)} tone="standing" opacity={1} />
      <Rect box={boxBetween(view.at(-half, -3), view.at(half, height))} tone="wish" radius={2} />
    </>
  );
}

const RING = 17;

/** Cross hairs, which stay in an exported picture when the handle does not. */
export function Target({ at }: { at: Point }): VNode {
  const hairs = [0, 90, 180, 270].map((yaw) => polyline([towards(at, yaw, 5), towards(at, yaw, RING + 7)]));
  return (
    <>
      <path d={polyline(arc(at, RING, 0, 360)) + hairs.join('')} stroke={colour('wish')} stroke-width="2" />
      <KeepClear box={boxAround(at, 2 * RING + 10)} />
    </>
  );
}
