import type { VNode } from 'preact';
import { type Frame, stanceOf } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { boxBetween, clamp, type Point, pointIn, rectanglePath } from './geometry.ts';
import { colour } from './palette.ts';
import { hullBox } from './player.tsx';
import type { View } from './view.ts';

interface HullOutlineProps {
  view: View;
  recording: Recording;
  frame: Frame;
  /** Where the hull was a moment ago. */
  former?: boolean;
}

/** The hull without the body, for a close-up. It is trimmed to the view: shapes far larger than the picture break PNG export. */
export function HullOutline({ view, recording, frame, former }: HullOutlineProps): VNode {
  const { x, y, width, height } = view.box;
  const trimmed = ([across, down]: Point): Point => [
    clamp(across, x - 4, x + width + 4),
    clamp(down, y - 4, y + height + 4),
  ];
  const hull = hullBox(view, recording, frame);
  const paint = colour(stanceOf(frame));
  return (
    <path
      d={rectanglePath(boxBetween(trimmed(pointIn(hull, 0, 0)), trimmed(pointIn(hull, 1, 1))))}
      fill={paint}
      fill-opacity="0.13"
      stroke={paint}
      stroke-width="1.5"
      stroke-dasharray={former ? '3 5' : undefined}
    />
  );
}
