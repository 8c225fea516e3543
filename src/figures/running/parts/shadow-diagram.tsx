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
  /** What friction has left, in u/s. */
  speed: number;
  angle: number;
  limit: number;
  /** The whole of one frame's push, whether or not it fits. */
  push: number;
  /** The fastest turn, which the scale must leave room for. */
  ideal: { speed: number; angle: number };
}

const HANDLE_BEYOND = 24;

/** One frame from above, turned so that the velocity points right: its shadow on the wish direction, and the limit. */
export function ShadowDiagram({ box, speed, angle, limit, push, ideal }: ShadowDiagramProps): VNode {
  const steepest = Math.max(angle, ideal.angle + 8) * DEGREE;
  const reach = Math.min(
    ((box.width - 64) * limit) / ideal.speed,
    (box.height - 48) / Math.sin(steepest) - HANDLE_BEYOND,
  );
  const spare = box.width - (reach * ideal.speed) / limit;
  const origin: Point = [box.x + Math.max(34, spare / 2 - 10), box.y + box.height - 22];
  const along = (amount: number): Point => towards(origin, angle, (amount / limit) * reach);
  const shadow = speed * Math.cos(angle * DEGREE);
  const [tip, foot, stop] = [shifted(origin, (speed / limit) * reach, 0), along(shadow), along(limit)];
  const beside = (point: Point): Point => towards(point, angle + 90, 11);
  const grip = towards(origin, angle, reach + HANDLE_BEYOND);
  const [pushFrom, pushTo] = [beside(foot), beside(along(shadow + push))];
  const fence = [towards(stop, angle + 90, 22), towards(stop, angle - 90, 9)] as const;
  return (
    <>
      <KeepOff lines={[[grip, origin, tip, foot], fence, [pushFrom, pushTo]]} />
      <Line points={[origin, foot]} tone="velocity" width={9} opacity={0.25} />
      <Line points={[origin, grip]} tone="wish" width={2.5} />
      {shadow < limit && <Line points={[foot, stop]} tone="gain" width={5} />}
      <Line points={fence} tone="ink" width={1.5} />
      <Arrow from={pushFrom} to={pushTo} tone="gain" width={2} />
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
      <Label text={`limit ${fixed(limit)}`} at={fence[0]} gap={2} tone="ink" />
      <Label text={`whole\npush ${brief(push, 1)}`} at={pushFrom} side="left" gap={8} tone="gain" />
      <Label text={`shadow\n${brief(shadow, 1)}`} at={between(origin, foot, 0.35)} side="above-left" tone="velocity" />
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
