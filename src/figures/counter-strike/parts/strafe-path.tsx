import type { VNode } from 'preact';
import { PlayerAbove } from '../../../drawing/above.tsx';
import { brief, signed } from '../../../drawing/format.ts';
import { boxAround, DEGREE, type Point } from '../../../drawing/geometry.ts';
import { KeepClear, KeepOff, Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

/** One jump at a steady turn. */
export interface Turn {
  name: string;
  rate: number;
  recording: Recording;
  gain: number;
}

interface StrafePathProps {
  view: View;
  turn: Turn;
  now: number;
  /** Whether this is the reader's turn, and not one to compare it with. */
  chosen: boolean;
}

/** A jump from above, with its gain written where it lands. */
export function StrafePath({ view, turn: { name, rate, recording, gain }, now, chosen }: StrafePathProps): VNode {
  const at = ({ x, y }: Frame): Point => view.at(x, y);
  const toneOf = ({ index, speed }: Frame): Tone => {
    const change = speed - frameAt(recording, index - 1).speed;
    return Math.abs(change) < 0.01 ? 'muted' : change > 0 ? 'gain' : 'loss';
  };
  const { x, y, command } = frameAt(recording, Infinity);
  // The label clears the hull, and the field of view of a player who looks up the picture.
  const clear = recording.body.halfWidth * Math.max(1, chosen ? 2.4 * Math.sin((command.yaw ?? 0) * DEGREE) : 0);
  return (
    <>
      <Trail frames={recording.frames} at={at} now={now} tone={toneOf} />
      <KeepOff lines={[recording.frames.map(at)]} />
      <KeepClear box={boxAround(view.at(x, y), 2 * recording.body.halfWidth * view.scale)} />
      <PlayerAbove view={view} recording={recording} frame={frameAt(recording, now)} ghost={!chosen} />
      <Label
        text={`${name}, ${brief(rate)}°/s\n${signed(gain)} u/s`}
        at={view.at(x, y + clear)}
        tone={chosen ? 'ink' : 'muted'}
        size={14}
      />
    </>
  );
}
