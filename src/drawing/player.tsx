import type { VNode } from 'preact';
import { type Frame, stanceOf } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { Arrow } from './arrow.tsx';
import { fixed } from './format.ts';
import { type Box, boxBetween, pointIn, polyline, px } from './geometry.ts';
import { KeepClear, Label } from './label.tsx';
import { type Limb, mannequin } from './mannequin.ts';
import { colour, type Tone } from './palette.ts';
import { Marker } from './shapes.tsx';
import type { View } from './view.ts';

export function hullBox(view: View, { body }: Recording, frame: Frame, x = frame.x): Box {
  return boxBetween(view.at(x - body.halfWidth, frame.top), view.at(x + body.halfWidth, frame.feet));
}

interface PlayerProps {
  view: View;
  recording: Recording;
  frame: Frame;
  /** Where to draw it, if not at the frame's own x: on a time axis, say. */
  x?: number;
  /** A faint copy that marks another moment. */
  ghost?: boolean;
  /** By default, the colour of the stance. */
  tone?: Tone;
  /** Written above the hull. */
  label?: string | undefined;
  /** A body from `poses.ts`, in place of the one that walks, jumps and ducks. */
  pose?: Limb[] | undefined;
}

/** The player from the side: the hull that the game collides, and a body inside it. */
export function Player({
  view,
  recording,
  frame,
  x = frame.x,
  ghost,
  tone = stanceOf(frame),
  label,
  pose,
}: PlayerProps): VNode {
  const hull = hullBox(view, recording, frame, x);
  const facing = Math.abs(frame.command.yaw ?? 0) % 360 === 180 ? -1 : 1;
  const limbs = (pose ?? mannequin(recording, frame)).map(({ joints, radius, far }) => (
    <path
      d={polyline(joints.map(([forward, , up]) => view.at(x + forward * facing, frame.feet + up)))}
      stroke-width={px(2 * radius * view.scale)}
      stroke-opacity={far ? 0.5 : undefined}
    />
  ));
  return (
    <g stroke={colour(tone)} opacity={ghost ? 0.38 : undefined}>
      <rect
        x={px(hull.x)}
        y={px(hull.y)}
        width={px(hull.width)}
        height={px(hull.height)}
        rx="1.5"
        fill={colour(tone)}
        fill-opacity="0.1"
        stroke-width="1.5"
      />
      <g opacity="0.55">{limbs}</g>
      {!ghost && <KeepClear box={hull} />}
      {label && <Label text={label} at={pointIn(hull, 0.5, 0)} tone={tone} crowded={ghost ? 'hide' : 'move'} />}
    </g>
  );
}

interface VelocityProps {
  view: View;
  frame: Frame;
  /** The arrow reaches where the player would be after this many seconds. */
  seconds?: number;
}

/** The velocity from the side, drawn from the origin and labelled with the horizontal speed. */
export function Velocity({ view, frame, seconds = 0.14 }: VelocityProps): VNode {
  const origin = view.at(frame.x, frame.z);
  const tip = view.at(frame.x + frame.vx * seconds, frame.z + frame.vz * seconds);
  return (
    <>
      <Arrow from={origin} to={tip} tone="velocity" />
      <Marker at={origin} />
      <Label text={`${fixed(frame.speed)} u/s`} at={tip} side="above-right" tone="velocity" face="number" />
    </>
  );
}
