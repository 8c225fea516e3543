import type { VNode } from 'preact';
import { RoundBody } from '../../../drawing/body.tsx';
import { type Point, shifted } from '../../../drawing/geometry.ts';
import { HullOutline } from '../../../drawing/hull-outline.tsx';
import { mannequin } from '../../../drawing/mannequin.ts';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

/** What one frame added to the velocity, in u/s. */
export interface Nudges {
  gravity: number;
  /** The keys' push, across the ramp and towards it. */
  key: number;
}

export interface Moment {
  recording: Recording;
  frame: Frame;
}

/** The surfer from the front, in a view whose horizontal axis is the world's y. */
export function Surfer({ view, recording, frame }: Moment & { view: View }): VNode {
  return (
    <>
      <HullOutline view={view} recording={recording} frame={{ ...frame, x: frame.y }} />
      <RoundBody
        limbs={mannequin(recording, frame)}
        at={([, left, up]) => view.at(frame.y + left, frame.feet + up)}
        scale={view.scale}
        tone="standing"
      />
    </>
  );
}

export interface NudgedMoment extends Moment {
  nudges: Nudges;
  start: Point;
  /** Pixels for each u/s. */
  scale: number;
}

/** One frame's three changes of velocity, tip to tail. The ramp's is whatever the other two leave unexplained. */
export function nudgeChain({
  recording,
  frame,
  nudges,
  start,
  scale,
}: NudgedMoment): Record<'fallen' | 'pushed' | 'end', Point> {
  const before = frameAt(recording, frame.index - 1);
  const fallen = shifted(start, 0, nudges.gravity * scale);
  return {
    fallen,
    pushed: shifted(fallen, nudges.key * scale, 0),
    end: shifted(start, (frame.vy - before.vy) * scale, (before.vz - frame.vz) * scale),
  };
}
