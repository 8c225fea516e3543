import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { boxBetween, clamp, type Point, px, shifted } from '../../../drawing/geometry.ts';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import { colour, type Tone } from '../../../drawing/palette.ts';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import type { Strip } from '../../../drawing/timeline.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Brush } from '../../../movement/run.ts';
import { columnOf, type Take } from '../../../techniques/take.ts';

export const DEPTH_NAMES = ['dry', 'wading', 'swimming', 'submerged'] as const;

export function depthStrip(take: Take): Strip {
  const tones: Tone[] = ['muted', 'gain', 'velocity', 'ducked'];
  return {
    name: 'depth',
    cell(frame) {
      const level = columnOf(take, frame, 'waterLevel');
      return { text: DEPTH_NAMES[level] ?? '', tone: tones[level] ?? 'muted' };
    },
  };
}

/** The rippled top of a liquid. */
export function Surface({ view, brush, tone = 'velocity' }: { view: View; brush: Brush; tone?: Tone }): VNode {
  const [[left], [right, , top]] = brush.box;
  const [from, to] = [Math.max(left, view.across[0]), Math.min(right, view.across[1])];
  const steps = Math.ceil(((to - from) * view.scale) / 5);
  const points = Array.from({ length: steps + 1 }, (_, step): Point => {
    const x = from + ((to - from) * step) / steps;
    return shifted(view.at(x, top), 0, Math.sin((x * view.scale) / 6));
  });
  return <Line points={points} tone={tone} width={1.5} opacity={0.7} />;
}

const RUNG = 12;

export function Rungs({ view, brush }: { view: View; brush: Brush }): VNode {
  const [[left, , bottom], [right, , top]] = brush.box;
  const highest = Math.min(top, view.up[1]);
  const [[x, floor], [wall, roof]] = [view.at(left, bottom), view.at(right, highest)];
  let path = `M${px(x)} ${px(floor)}V${px(roof)}`;
  for (let z = bottom + RUNG; z < highest; z += RUNG) path += `M${px(x)} ${px(view.at(0, z)[1])}H${px(wall)}`;
  return <path d={path} stroke={colour('in-duck')} stroke-width="1.5" />;
}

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
