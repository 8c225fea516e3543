import type { VNode } from 'preact';
import { arc, BodyAbove, FloorGrid, KeyPad, towards, yawTo } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, type Point, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Side } from '../../../drawing/label-layout.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { Area, Clip, Line } from '../../../drawing/shapes.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { viewAround } from '../../../drawing/view.ts';
import { type Frame, headingAt } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { wishYawOf } from '../../../techniques/hands.ts';
import { turnOf } from './runs.ts';

export const HOP_SECONDS = 0.72;
/** The floor is framed for a hop at least this long, or a slow player would fill it. */
const LEAST_REACH = 250;

interface Rider {
  name: string;
  recording: Recording;
  tone: Tone;
  /** Where the label of its landing goes. */
  side: Side;
}

interface MapProps {
  box: Box;
  riders: readonly [Rider, Rider];
  now: number;
  angle: number;
}

/** Both hops on one floor, so that the gap between them is the difference between the games. */
export function HopMap({ box, riders, now, angle }: MapProps): VNode {
  const reach = Math.max(LEAST_REACH, frameAt(riders[0].recording, 0).speed * HOP_SECONDS);
  const least = { across: [-0.08 * reach, 1.12 * reach], up: [-0.21 * reach, 0.84 * reach] } as const;
  // The label under the furthest landing needs room on its right.
  const places = riders.flatMap(({ recording }) => [
    ...recording.frames,
    ...recording.frames.slice(-1).map(({ x, y }) => ({ x: x + 0.08 * reach, y })),
  ]);
  const view = viewAround(box, least, places, 0.08 * reach);
  const at = ({ x, y }: Frame): Point => view.at(x, y);
  const [origin, radius] = [view.at(0, 0), 0.26 * reach * view.scale];
  // The players are drawn larger than life, so that their view can be seen.
  const size = box.height / 11;
  const grip = towards(origin, angle, radius);
  return (
    <>
      <Clip box={box}>
        <FloorGrid view={view} />
        <Area points={[origin, ...arc(origin, radius, 0, angle)]} tone="wish" opacity={0.12} />
        <Line points={[origin, view.at(2 * reach, 0)]} opacity={0.5} dashed />
        {riders.map(({ recording, tone }) => {
          const here = at(frameAt(recording, now));
          const { command } = frameAt(recording, Math.max(1, now));
          return (
            <>
              <Trail frames={recording.frames} at={at} now={now} tone={tone} />
              <Arrow from={here} to={towards(here, wishYawOf(command) ?? 0, 1.3 * size)} tone="wish" />
              <BodyAbove at={here} size={size} yaw={command.yaw ?? 0} tone={tone} />
            </>
          );
        })}
      </Clip>
      <KeyPad at={shifted(pointIn(box, 0, 0), 46, 30)} command={frameAt(riders[0].recording, 1).command} />
      {riders.map(({ name, recording, tone, side }) => {
        const landing = frameAt(recording, Infinity);
        const text = `${name} turns ${fixed(turnOf(recording.frames.map(headingAt)))}°,\nlands at ${fixed(landing.speed)} u/s`;
        return <Label text={text} at={at(landing)} side={side} gap={18} tone={tone} size={14} />;
      })}
      <Label text={`mouse ${angle}°`} at={grip} side="above-right" gap={10} tone="wish" face="number" />
      <Handle at={grip} label="Angle" tone="wish" up="angle" valuesAt={(point) => ({ angle: yawTo(origin, point) })} />
    </>
  );
}
