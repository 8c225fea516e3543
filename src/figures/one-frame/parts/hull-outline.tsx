import type { VNode } from 'preact';
import { rectanglePath } from '../../../drawing/geometry.ts';
import { colour } from '../../../drawing/palette.ts';
import { hullBox } from '../../../drawing/player.tsx';
import type { View } from '../../../drawing/view.ts';
import { type Frame, stanceOf, type Take } from '../../../techniques/take.ts';

/** The hull without the body in it, for a close-up. A `former` one is dashed. */
export function HullOutline({
  view,
  take,
  frame,
  former,
}: {
  view: View;
  take: Take;
  frame: Frame;
  former?: boolean;
}): VNode {
  const paint = colour(stanceOf(frame));
  return (
    <path
      d={rectanglePath(hullBox(view, take, frame))}
      fill={paint}
      fill-opacity="0.13"
      stroke={paint}
      stroke-width="1.5"
      stroke-dasharray={former ? '3 5' : undefined}
    />
  );
}
