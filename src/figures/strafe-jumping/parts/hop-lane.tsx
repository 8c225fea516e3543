import type { VNode } from 'preact';
import { KeyPad } from '../../../drawing/above.tsx';
import { chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, inset, type Point, pointIn, shifted, splitRows } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Rect } from '../../../drawing/shapes.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView } from '../../../drawing/view.ts';
import { frameByX } from '../../../recording/alongside.ts';
import { type Frame, headingAt } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { wrapAngle } from '../../../techniques/hands.ts';

interface HopLaneProps {
  box: Box;
  recording: Recording;
  now: number;
  length: number;
  name: string;
  tone: Tone;
}

/** A whole run from the side, with the hands and the speed at each landing so far. Its length is squeezed, to keep the player large. */
export function HopLane({ box, recording, now, length, name, tone }: HopLaneProps): VNode {
  const [hands, below] = splitRows(box, 40);
  const [air, floor] = splitRows(below, -24);
  const view = sideView(air, { across: [0, 1], up: [0, 104] });
  const track = chartIn(inset(air, { left: 20, right: 22 }), [0, length], view.up);
  const feetAt = ({ x, feet }: Frame): Point => track.at(x, feet);
  const current = frameAt(recording, now);
  const { command } = frameAt(recording, Math.max(1, now));
  const aside = wrapAngle((command.yaw ?? 0) - headingAt(current));
  const looks =
    Math.abs(aside) < 0.5 ? 'straight ahead' : `${fixed(Math.abs(aside))}° ${aside > 0 ? 'left' : 'right'} of the path`;
  const keys = shifted(pointIn(hands, 0, 0), 46, 28);
  const landings = recording.frames.filter(({ onGround, index }) => onGround && index <= now);
  return (
    <>
      <Rect box={floor} tone="solid" />
      <Trail frames={recording.frames} at={feetAt} now={now} tone={tone} />
      <Player view={view} recording={recording} frame={current} x={view.worldAt(feetAt(current))[0]} tone={tone} />
      <KeyPad at={keys} command={command} />
      <Label text={name} at={shifted(keys, 42, -9)} side="right" tone={tone} size={14} crowded="fixed" />
      <Label text={`looks ${looks}`} at={shifted(keys, 42, 9)} side="right" face="plain" crowded="fixed" />
      {landings.map(({ x, speed }) => (
        <Label
          text={fixed(speed)}
          at={track.at(x, 0)}
          side="below"
          gap={5}
          face="number"
          tone="ink"
          crowded="hide"
          bare
        />
      ))}
      <DragArea
        box={box}
        cursor="ew-resize"
        valuesAt={(point) => ({ frame: frameByX(recording, track.worldAt(point)[0]) })}
      />
    </>
  );
}
