import type { VNode } from 'preact';
import { arc, BodyAbove, towards, yawTo } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief, fixed } from '../../../drawing/format.ts';
import { type Box, between, DEGREE, type Point, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import { Line, Rect } from '../../../drawing/shapes.tsx';

interface ShadowDiagramProps {
  box: Box;
  /** The speed that friction has left, in u/s. */
  speed: number;
  angle: number;
  limit: number;
  /** The steepest angle that the scale must leave room for. */
  steepest: number;
}

const HANDLE_BEYOND = 24;

/** One frame from above, turned so that the velocity points right: its shadow on the wish direction, and the limit. */
export function ShadowDiagram({ box, speed, angle, limit, steepest }: ShadowDiagramProps): VNode {
  const reach = Math.min(box.width - 96, (box.height - 66) / Math.sin(steepest * DEGREE) - HANDLE_BEYOND);
  const origin: Point = [box.x + Math.max(40, (box.width - reach) / 2 - 16), box.y + box.height - 40];
  const along = (amount: number): Point => towards(origin, angle, (amount / limit) * reach);
  const shadow = speed * Math.cos(angle * DEGREE);
  const [tip, foot, stop] = [shifted(origin, (speed / limit) * reach, 0), along(shadow), along(limit)];
  const grip = towards(origin, angle, reach + HANDLE_BEYOND);
  const fence = [towards(stop, angle + 90, 22), towards(stop, angle - 90, 9)] as const;
  return (
    <>
      <Rect box={box} opacity={0.55} />
      <KeepOff lines={[[grip, origin, tip, foot], fence]} />
      <Line points={[origin, foot]} tone="velocity" width={9} opacity={0.25} />
      <Line points={[origin, grip]} tone="wish" width={2.5} />
      {shadow < limit && <Line points={[foot, stop]} tone="gain" width={5} />}
      <Line points={fence} tone="ink" width={1.5} />
      <Line points={[tip, foot]} tone="velocity" dashed />
      <Line points={arc(origin, 0.3 * reach, 0, angle)} />
      <Arrow from={origin} to={tip} tone="velocity" />
      <BodyAbove at={origin} size={reach / 7} yaw={angle} />
      {angle > 12 && (
        <Label
          text={`${brief(angle, 1)}°`}
          at={towards(origin, angle / 2, 0.3 * reach)}
          side="right"
          crowded="hide"
          face="number"
        />
      )}
      <Label
        text={`you run this way, at ${fixed(speed)} u/s`}
        at={between(origin, tip, 0.6)}
        side="below"
        tone="velocity"
      />
      <Label text={`limit ${fixed(limit)}`} at={fence[0]} side="above-left" gap={2} tone="ink" />
      <Label
        text={`the game counts ${fixed(shadow)}`}
        at={between(origin, foot, 0.6)}
        side="above-left"
        tone="velocity"
      />
      <Label text={'you look\nthis way'} at={grip} side="above-right" gap={8} tone="wish" />
      <Handle
        at={grip}
        label="Wish direction"
        tone="wish"
        up="angle"
        valuesAt={(point) => ({ angle: yawTo(origin, point) })}
      />
    </>
  );
}
