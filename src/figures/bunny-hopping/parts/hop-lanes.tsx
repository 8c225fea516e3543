import type { VNode } from 'preact';
import { signed } from '../../../drawing/format.ts';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Line } from '../../../drawing/shapes.tsx';
import { sideView } from '../../../drawing/view.ts';
import type { Flight } from '../../../recording/flights.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { framesForLine } from './landings.ts';

export interface Hop {
  /** The last frame on the ground before it, and the first after. */
  from: Frame;
  to: Frame;
}

export function hopOf(recording: Recording, { takeOff, landing }: Flight): Hop {
  return { from: frameAt(recording, takeOff.index - 1), to: landing };
}

interface HopLanesProps {
  box: Box;
  recording: Recording;
  hops: Hop[];
  /** How many have been made. The rest are faint. */
  made: number;
  /** The length of a lane, in game units. */
  length: number;
}

/** Each hop from the side in a lane of its own, so that their lengths can be compared, with the speed that it gains. */
export function HopLanes({ box, recording, hops, made, length }: HopLanesProps): VNode {
  const height = box.height / hops.length;
  const pinned = { crowded: 'fixed', bare: true } as const;
  const lanes = hops.map(({ from, to }, index) => {
    const view = sideView(
      { ...box, y: box.y + index * height, height },
      { across: [from.x, from.x + length], up: [0, 1] },
    );
    const [left, right]: [Point, Point] = [view.at(from.x, 0), view.at(from.x + length, 0)];
    const path = [from, ...framesForLine(recording.frames.slice(from.index + 1, to.index + 1))].map(({ x, feet }) =>
      view.at(x, feet),
    );
    const tone = index === made - 1 ? 'gain' : 'standing';
    const gain = `${signed(to.speed - from.speed)} u/s`;
    return (
      <>
        <Line points={[left, right]} tone="solid" width={2} />
        <Line points={path} tone={tone} width={2} opacity={index < made ? 1 : 0.25} />
        <Label text={`hop ${index + 1}`} at={[left[0], left[1] - 7]} side="left" face="plain" {...pinned} />
        {index < made && (
          <Label text={gain} at={[right[0], right[1] - 7]} side="right" tone="gain" face="number" {...pinned} />
        )}
      </>
    );
  });
  return <g>{lanes}</g>;
}
