import type { VNode } from 'preact';
import { arc, towards, yawTo } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief, fixed } from '../../../drawing/format.ts';
import { type Box, between, DEGREE, type Point, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';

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
  const reach = Math.min(box.width - 76, (box.height - 44) / Math.sin(steepest * DEGREE) - HANDLE_BEYOND);
  const origin: Point = [box.x + Math.max(24, (box.width - reach) / 2 - 16), box.y + box.height - 26];
  const along = (amount: number): Point => towards(origin, angle, (amount / limit) * reach);
  const shadow = speed * Math.cos(angle * DEGREE);
  const [tip, foot, stop] = [shifted(origin, (speed / limit) * reach, 0), along(shadow), along(limit)];
  const grip = towards(origin, angle, reach + HANDLE_BEYOND);
  const fence = [towards(stop, angle + 90, 22), towards(stop, angle - 90, 9)] as const;
  return (
    <>
      <KeepOff lines={[[grip, origin, tip, foot], fence]} />
      <Line points={[origin, foot]} tone="velocity" width={9} opacity={0.25} />
      <Line points={[origin, grip]} tone="wish" width={2.5} />
      {shadow < limit && <Line points={[foot, stop]} tone="gain" width={5} />}
      <Line points={fence} tone="ink" width={1.5} />
      <Line points={[tip, foot]} tone="velocity" dashed />
      <Line points={arc(origin, 38, 0, angle)} />
      <Arrow from={origin} to={tip} tone="velocity" />
      <Marker at={origin} />
      {angle > 12 && (
        <Label
          text={`${brief(angle, 1)}°`}
          at={towards(origin, angle / 2, 40)}
          side="right"
          crowded="hide"
          face="number"
        />
      )}
      <Label text={`velocity after friction: ${fixed(speed)}`} at={between(origin, tip)} side="below" tone="velocity" />
      <Label text="limit" at={fence[0]} gap={2} tone="ink" />
      <Label text={`its shadow: ${fixed(shadow)}`} at={between(origin, foot, 0.6)} side="above-left" tone="velocity" />
      <Label text="view" at={grip} side="above" gap={15} tone="wish" />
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
