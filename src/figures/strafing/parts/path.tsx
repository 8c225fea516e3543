import type { VNode } from 'preact';
import { PlayerAbove, sideTowards, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import type { Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import { type Frame, headingAt } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { wishYawOf } from '../../../techniques/hands.ts';
import { gainOn } from './jump.ts';
import { toneOfGain } from './one-push.ts';

export function placeOf(view: View, { x, y }: Frame): Point {
  return view.at(x, y);
}

/** Another jump, for comparison: a faint line with a dot where it lands. */
export function GhostPath({ view, recording }: { view: View; recording: Recording }): VNode {
  return (
    <>
      <Line points={recording.frames.map((frame) => placeOf(view, frame))} width={1.25} opacity={0.7} dashed />
      <Marker at={placeOf(view, frameAt(recording, Infinity))} tone="muted" />
    </>
  );
}

interface StraferProps {
  view: View;
  recording: Recording;
  now: number;
  /** The last frame to draw a dot for. */
  until?: number;
}

/** A strafing player from above: a green, grey or red dot per frame, the velocity and the wish direction. */
export function Strafer({ view, recording, now, until = Infinity }: StraferProps): VNode {
  const frame = frameAt(recording, now);
  const at = placeOf(view, frame);
  const wish = wishYawOf(frame.command);
  const reach = Math.max(30, 36 * view.scale);
  return (
    <>
      <Trail
        frames={recording.frames.slice(0, until + 1)}
        at={(each) => placeOf(view, each)}
        now={now}
        tone={(each) => toneOfGain(gainOn(recording, each))}
      />
      <PlayerAbove view={view} recording={recording} frame={frame} />
      <Arrow from={at} to={towards(at, headingAt(frame), reach * 1.3)} tone="velocity" />
      {wish !== undefined && <Arrow from={at} to={towards(at, wish, reach)} tone="wish" />}
    </>
  );
}

/** Names the key of each strafe, on the outside of its bend. */
export function KeyLetters({ view, recording }: { view: View; recording: Recording }): VNode {
  const strafes: Frame[][] = [];
  for (const frame of recording.frames.slice(1)) {
    if (frame.command.side !== frameAt(recording, frame.index - 1).command.side) strafes.push([]);
    strafes.at(-1)?.push(frame);
  }
  const letters = strafes.map((frames) => {
    const middle = frames[frames.length >> 1] as Frame;
    return (
      <Label
        text={(middle.command.side ?? 0) < 0 ? 'A' : 'D'}
        at={placeOf(view, middle)}
        side={sideTowards((wishYawOf(middle.command) ?? 0) + 180)}
        gap={8}
        tone="wish"
        size={15}
        crowded="hide"
      />
    );
  });
  return <>{letters}</>;
}
