import type { VNode } from 'preact';
import { arc, towards, yawTo } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief, fixed } from '../../../drawing/format.ts';
import { type Box, between, DEGREE, type Point, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';

interface ShadowDiagramProps {
  box: Box;
  /** What friction has left, in u/s. */
  speed: number;
  angle: number;
  limit: number;
  /** The fastest turn, which the scale must leave room for. */
  ideal: { speed: number; angle: number };
}

const HANDLE_BEYOND = 24;

/** One frame from above, turned so that the velocity points right: its shadow on the wish direction, and the limit. */
export function ShadowDiagram({ box, speed, angle, limit, ideal }: ShadowDiagramProps): VNode {
  const origin: Point = [box.x + 34, box.y + box.height - 22];
  const steepest = Math.max(angle, ideal.angle + 8) * DEGREE;
  const reach = Math.min(
    ((box.width - 64) * limit) / ideal.speed,
    (box.height - 40) / Math.sin(steepest) - HANDLE_BEYOND,
  );
  const along = (amount: number): Point => towards(origin, angle, (amount / limit) * reach);
  const shadow = speed * Math.cos(angle * DEGREE);
  const [tip, foot, stop] = [shifted(origin, (speed / limit) * reach, 0), along(shadow), along(limit)];
  const grip = towards(origin, angle, reach + HANDLE_BEYOND);
  return (
    <>
      <Line points={[origin, grip]} tone="wish" width={1.5} />
      <Line points={[origin, foot]} tone="velocity" width={7} opacity={0.3} />
      {shadow < limit && <Line points={[foot, stop]} tone="gain" width={5} />}
      <Line points={[towards(stop, angle + 90, 9), towards(stop, angle - 90, 9)]} tone="ink" width={2} />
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
      <Label text={`after friction ${fixed(speed)}`} at={between(origin, tip)} side="below" tone="velocity" />
      <Label text={`limit ${fixed(limit)}`} at={towards(stop, angle + 90, 9)} side="above-left" gap={2} tone="ink" />
      <Label text={`shadow\n${fixed(shadow)}`} at={between(origin, foot, 0.5)} side="above-left" tone="velocity" />
      <Label text={'wish\ndirection'} at={grip} side={angle < 12 ? 'above' : 'right'} gap={15} tone="wish" />
      <Label
        text={`room ${brief(Math.max(0, limit - shadow), 1)}`}
        at={between(foot, stop)}
        side="below-right"
        gap={12}
        tone="gain"
      />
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
