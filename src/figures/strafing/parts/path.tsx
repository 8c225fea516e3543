import type { VNode } from 'preact';
import { PlayerAbove, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import type { Point } from '../../../drawing/geometry.ts';
import type { Tone } from '../../../drawing/palette.ts';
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
  /** By default each dot is green, grey or red, as its frame gained, kept or lost speed. */
  tone?: Tone;
  /** The last frame to draw a dot for. */
  until?: number;
}

/** A strafing player from above: a dot per frame, the velocity and the wish direction. */
export function Strafer({ view, recording, now, tone, until = Infinity }: StraferProps): VNode {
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
        tone={tone ?? ((each) => toneOfGain(gainOn(recording, each)))}
      />
      <PlayerAbove view={view} recording={recording} frame={frame} tone={tone} />
      <Arrow from={at} to={towards(at, headingAt(frame), reach * 1.3)} tone="velocity" />
      {wish !== undefined && <Arrow from={at} to={towards(at, wish, reach)} tone="wish" />}
    </>
  );
}
