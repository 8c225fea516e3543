import type { VNode } from 'preact';
import { FloorGrid, KeyPad, PlayerAbove } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief, fixed, signed } from '../../../drawing/format.ts';
import { type Box, boxAround, type Point, pointIn, shifted, splitRows } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Clip, Line, Rect } from '../../../drawing/shapes.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { viewAround } from '../../../drawing/view.ts';
import { frameAlongside } from '../../../recording/alongside.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

export interface Lane {
  name: string;
  recording: Recording;
  gain: number;
}

/** A mouse that moves to the left, at so many centimetres a second. */
function Mouse({ at, pace }: { at: Point; pace: number }): VNode {
  return (
    <>
      <Rect box={boxAround(at, 22, 34)} tone="solid" radius={11} />
      <Line points={[shifted(at, 0, -12), shifted(at, 0, -5)]} tone="muted" width={3} />
      <Arrow from={shifted(at, -15, 0)} to={shifted(at, -15 - Math.min(42, 3 * pace), 0)} tone="wish" />
      <Label
        text={`${brief(pace, 0)} cm/s`}
        at={shifted(at, 11, 17)}
        side="below-left"
        gap={2}
        tone="wish"
        face="number"
      />
    </>
  );
}

interface StrafePanelProps {
  box: Box;
  lane: Lane;
  moment: Frame;
  /** Everywhere that either lane goes, so that both have one scale. */
  places: Frame[];
  pace: number;
}

export function StrafePanel({ box, lane, moment, places, pace }: StrafePanelProps): VNode {
  const { name, recording, gain } = lane;
  const [head, floor] = splitRows(box, 26);
  const view = viewAround(floor, { across: [-84, 190], up: [-40, 176] }, places, 34);
  const current =
    moment.onGround && moment.index > 0 ? frameAt(recording, Infinity) : frameAlongside(recording, moment);
  const toneOf = ({ index, speed }: Frame): Tone => {
    const change = speed - frameAt(recording, index - 1).speed;
    return Math.abs(change) < 0.01 ? 'muted' : change > 0 ? 'gain' : 'loss';
  };
  const { x, y, vx, vy } = current;
  const tip = view.at(x + 0.1 * vx, y + 0.1 * vy);
  const corner = shifted(pointIn(head, 0, 0.5), 10, 0);
  return (
    <>
      <FloorGrid view={view} />
      <Clip box={floor}>
        <PlayerAbove view={view} recording={recording} frame={frameAt(recording, 0)} ghost />
        <Trail frames={recording.frames} at={(frame) => view.at(frame.x, frame.y)} now={current.index} tone={toneOf} />
        <PlayerAbove view={view} recording={recording} frame={current} />
        <Arrow from={view.at(x, y)} to={tip} tone="velocity" />
      </Clip>
      <Label
        text={`${name}: ${signed(gain)} u/s`}
        at={corner}
        side="right"
        gap={0}
        size={14}
        tone={gain < 0 ? 'loss' : 'gain'}
        crowded="fixed"
      />
      <Label
        text={`${fixed(current.speed)} u/s`}
        at={pointIn(head, 1, 0.5)}
        side="left"
        gap={10}
        size={14}
        tone="velocity"
        face="number"
      />
      <Mouse at={shifted(pointIn(floor, 0, 0), 62, 80)} pace={pace} />
      <KeyPad at={shifted(pointIn(floor, 0, 0), 42, 30)} command={current.command} />
    </>
  );
}
