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
  /** The sum of all three, across and up. */
  change: Point;
}

interface SurferProps {
  view: View;
  recording: Recording;
  frame: Frame;
}

/** The surfer from the front, in a view whose horizontal axis is the world's y. */
export function Surfer({ view, recording, frame }: SurferProps): VNode {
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

/** The change of velocity, across and up, in the average frame between two frames. */
export function changeOver(recording: Recording, from: number, to: number): Point {
  const [before, after] = [frameAt(recording, from), frameAt(recording, to)];
  return [(after.vy - before.vy) / (to - from), (after.vz - before.vz) / (to - from)];
}

/**
 * One frame's three changes of velocity, tip to tail, at `scale` pixels for each u/s. The ramp's is whatever the other
 * two leave unexplained.
 */
export function nudgeChain(
  start: Point,
  scale: number,
  { gravity, key, change }: Nudges,
): Record<'fallen' | 'pushed' | 'end', Point> {
  const fallen = shifted(start, 0, gravity * scale);
  return {
    fallen,
    pushed: shifted(fallen, key * scale, 0),
    end: shifted(start, change[0] * scale, -change[1] * scale),
  };
}
