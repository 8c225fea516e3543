import { greatest } from 'd3-array';
import type { VNode } from 'preact';
import type { Brush } from '../movement/run.ts';
import type { Frame } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { contains, DEGREE, px } from './geometry.ts';
import { colour } from './palette.ts';
import { SEE_THROUGH } from './terrain.tsx';
import type { View } from './view.ts';

/** The shadow has faded away when the feet are this many units up. */
const HIGHEST = 110;

/** The height of a brush's top at a place, and how many degrees it rises towards +x there. */
function topOf({ box: [mins, maxs], cut = [], kind = 'solid' }: Brush, { x, y }: Frame): { z: number; slope: number } {
  const inside = x >= mins[0] && x <= maxs[0] && y >= mins[1] && y <= maxs[1] && !SEE_THROUGH[kind];
  let top = { z: inside ? maxs[2] : -Infinity, slope: 0 };
  for (const [a, b, c, d] of cut) {
    const z = (d - a * x - b * y) / c;
    if (c > 0 && z < top.z) top = { z, slope: Math.atan2(-a, c) / DEGREE };
  }
  return top;
}

/** A player's shadow on the surface below, from the side. It shrinks and fades as the player rises. */
export function ContactShadow({ view, recording, frame, x }: ContactShadowProps): VNode | null {
  const tops = recording.run.world
    .map((brush) => ({ ...topOf(brush, frame), box: brush.box }))
    .filter(({ z }) => z <= frame.feet + 1);
  const ground = greatest(tops, ({ z }) => z);
  const nearness = ground ? 1 - (frame.feet - ground.z) / HIGHEST : 0;
  if (!ground || nearness <= 0 || !contains(view.box, view.at(x, ground.z))) return null;
  const [left, top] = view.at(x, ground.z).map(px);
  const reach = recording.body.halfWidth * (0.5 + 0.45 * nearness);
  // The shadow stops at the edge of a ledge or a step.
  const behind = Math.min(reach, frame.x - ground.box[0][0]) * view.scale;
  const ahead = Math.min(reach, ground.box[1][0] - frame.x) * view.scale;
  const radius = px((behind + ahead) / 2);
  return (
    <path
      d={`M${px(-behind)} 0a${radius} ${px(Math.min(5, radius / 3.5))} 0 0 0 ${2 * radius} 0`}
      transform={`translate(${left} ${top})rotate(${px(-ground.slope)})`}
      fill={colour('shadow')}
      fill-opacity={px(4 * nearness) / 10}
      stroke="none"
    />
  );
}

interface ContactShadowProps {
  view: View;
  recording: Recording;
  frame: Frame;
  /** Where the player is drawn. */
  x: number;
}
