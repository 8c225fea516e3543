import type { VNode } from 'preact';
import { type Frame, stanceOf } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { Arrow } from './arrow.tsx';
import { Body, RoundBody } from './body.tsx';
import { ContactShadow } from './contact-shadow.tsx';
import { fixed } from './format.ts';
import { type Box, boxBetween, DEGREE, type Point, pointIn, px } from './geometry.ts';
import { KeepClear, Label } from './label.tsx';
import { type Joint, mannequin, type Pose, poseOf, sizeOf } from './mannequin.ts';
import { colour, type Tone } from './palette.ts';
import { useRegistry } from './registry.ts';
import { Marker } from './shapes.tsx';
import type { View } from './view.ts';

export function hullBox(view: View, { body }: Recording, frame: Frame, x = frame.x): Box {
  return boxBetween(view.at(x - body.halfWidth, frame.top), view.at(x + body.halfWidth, frame.feet));
}

interface PlayerProps {
  view: View;
  recording: Recording;
  frame: Frame;
  /** Where to draw the player, if not at the frame's own x, as on a time axis. */
  x?: number;
  /** A faint copy that marks another moment. */
  ghost?: boolean;
  /** The player's colour. By default it is that of the stance. */
  tone?: Tone;
  /** Text to write above the hull. */
  label?: string | undefined;
  /** A body from `poses.ts`, in place of the one that walks, jumps and ducks. */
  pose?: Pose | undefined;
  /** Shows a player who steps sideways across the picture, facing the reader. */
  faceOn?: boolean;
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
  faceOn,
}: PlayerProps): VNode {
  const { panels, trails } = useRegistry();
  panels.set(view, 'side');
  if (!ghost && x === frame.x) trails.push({ frames: [frame], at: (each) => view.at(each.x, each.z) });
  const hull = hullBox(view, recording, frame, x);
  const facing = Math.cos((frame.command.yaw ?? 0) * DEGREE) < -0.7 ? -1 : 1;
  const sideways = ([forward, left, up]: Joint): Point => view.at(x + 0.25 * forward + left, frame.feet + up);
  return (
    <g stroke={colour(tone)} opacity={ghost ? 0.38 : undefined}>
      {!ghost && <ContactShadow view={view} recording={recording} frame={frame} x={x} />}
      <rect
        x={px(hull.x)}
        y={px(hull.y)}
        width={px(hull.width)}
        height={px(hull.height)}
        rx="1.5"
        fill={colour(tone)}
        fill-opacity="0.1"
        stroke-width="1.25"
      />
      {faceOn ? (
        <RoundBody limbs={mannequin(recording, frame)} at={sideways} scale={view.scale} tone={tone} />
      ) : (
        <Body
          at={view.at(x, frame.feet)}
          scale={view.scale * sizeOf(recording)}
          pose={pose ?? poseOf(recording, frame)}
          facing={facing}
          tone={tone}
          plain={ghost}
        />
      )}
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
