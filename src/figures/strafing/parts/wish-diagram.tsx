import { range } from 'd3-array';
import type { VNode } from 'preact';
import { arc, BodyAbove, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import {
  type Box,
  between,
  boxAround,
  clamp,
  DEGREE,
  type Point,
  pointIn,
  shifted,
} from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import { Area, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { cutBox } from './cut-box.ts';
import { type OnePush, toneOfGain } from './one-push.ts';

export const LAYERS = { shadow: 'Shadow', limit: 'Limit', push: 'Push' };
export type Layer = keyof typeof LAYERS;

/** Up to this angle, the scale holds still while the wish direction is dragged. */
export const STEADY_ANGLE = 105;

/** Where along the velocity the light's rays are drawn. */
const RAYS = [0.25, 0.375, 0.5, 0.625, 0.75, 0.875];

/** Past this angle the arrows fold back along one another, and their labels must be kept off them. */
const FOLDED_ANGLE = 135;

function KeepLineClear({ from, to }: { from: Point; to: Point }): VNode {
  return (
    <>
      {range(0, 1.01, 0.1).map((share) => (
        <KeepClear box={boxAround(between(from, to, share), 10)} />
      ))}
    </>
  );
}

/** The yaw from one point to another, held to the upper half of the circle. */
export function angleTo([x, y]: Point, [toX, toY]: Point): number {
  return Math.atan2(Math.max(0, y - toY), toX - x) / DEGREE;
}

/** Slow speeds share one scale. The picture zooms out only as far as it must to keep every arrow in sight. */
function scaleFor(box: Box, [x, y]: Point, { law, angle, shadow, after }: OnePush, layer: Layer): number {
  const [left, above] = [x - box.x - 14, y - box.y - 14];
  const [right, below] = [box.width - left - 14 - box.width * 0.12, box.height - above - 20];
  const [footX, footY] = [shadow * Math.cos(angle * DEGREE), shadow * Math.sin(angle * DEGREE)];
  const [pushedX, pushedY] = layer === 'push' ? after : [0, 0];
  const fits = (room: number, ...speeds: number[]): number => room / Math.max(1, ...speeds);
  return Math.min(
    fits(Math.min(left, above) * 0.7, law.limit),
    fits(right, law.speed, pushedX),
    fits(left, -footX, -pushedX),
    fits(above, law.speed / 2, pushedY),
    fits(below, -footY, (-law.speed * Math.sin(2 * STEADY_ANGLE * DEGREE)) / 2),
  );
}

interface WishDiagramProps {
  box: Box;
  push: OnePush;
  /** The last layer to draw. */
  layer: Layer;
  /** Leaves out the handle and the lesser labels. */
  small?: boolean;
}

/** One frame from above, in speeds: the velocity, the wish direction, and as much of the rule as `layer` asks for. */
export function WishDiagram({ box, push, layer, small }: WishDiagramProps): VNode {
  const { law, angle, shadow, after, added, gain } = push;
  const origin = pointIn(box, 0.29, 0.67);
  const reach = Math.min(box.width * 0.29 - 16, box.height * 0.67 - 24);
  const scale = scaleFor(box, origin, push, layer);
  const alongWish = (speed: number): Point => towards(origin, angle, speed * scale);
  const [tip, foot, limit] = [shifted(origin, law.speed * scale, 0), alongWish(shadow), alongWish(law.limit)];
  const newTip = shifted(origin, after[0] * scale, -after[1] * scale);
  const wishTip = towards(origin, angle, reach);
  const fence = cutBox(box, limit, angle);
  const corner = towards(foot, shadow > 0 ? angle + 180 : angle, 8);
  const beside = (point: Point): Point => towards(point, angle + 90, 9);
  const side = angle < 50 ? 'above-left' : angle < 130 ? 'left' : 'below-left';
  const [hasLimit, hasPush] = [layer !== 'shadow', layer === 'push' && added > 1e-6];
  const pushTone = toneOfGain(gain) === 'loss' ? 'loss' : 'gain';
  const [folded, flat] = [angle > FOLDED_ANGLE, angle > 160];
  // A push straight backwards would hide the velocity, so it is drawn just above it.
  const lift = clamp(angle - 168, 0, 12);
  const [pushFrom, pushTo] = [shifted(tip, 0, -lift), shifted(newTip, 0, -lift)];
  return (
    <>
      {folded && <KeepLineClear from={origin} to={tip} />}
      {folded && <KeepLineClear from={beside(foot)} to={beside(hasLimit ? limit : origin)} />}
      {folded && hasPush && <KeepLineClear from={pushFrom} to={pushTo} />}
      {!hasLimit && (
        <>
          <Rect box={box} opacity={0.55} />
          <BodyAbove at={origin} size={reach * 0.3} yaw={0} ghost />
          {RAYS.map((share) => (
            <Line points={[between(origin, tip, share), between(origin, foot, share)]} tone="velocity" opacity={0.25} />
          ))}
        </>
      )}
      {hasLimit && <Area points={fence.beyond} opacity={0.11} />}
      {hasLimit && <Line points={fence.cut} tone="ink" width={1.5} />}
      <Line points={cutBox(box, origin, angle + 90).cut} tone="wish" opacity={0.5} dashed />
      <Area points={[origin, tip, foot]} tone="velocity" opacity={0.09} />
      <Line points={[tip, foot]} tone="velocity" dashed />
      {Math.abs(angle - 90) < 84 && (
        <Line points={[corner, towards(corner, angle - 90, 8), towards(foot, angle - 90, 8)]} tone="velocity" />
      )}
      <Line points={[origin, foot]} tone="velocity" width={11} opacity={0.4} />
      {hasLimit && shadow < law.limit && <Line points={[foot, limit].map(beside)} tone="gain" width={5} />}
      <Line points={arc(origin, reach * 0.2, 0, angle)} tone="ink" />
      <Arrow from={origin} to={towards(origin, angle, reach - (small ? 0 : 12))} tone="wish" />
      {hasPush && <Line points={arc(origin, law.speed * scale, -7, 24)} opacity={0.7} dashed />}
      {hasPush && <Arrow from={origin} to={newTip} tone="velocity" width={1.75} opacity={0.6} />}
      <Arrow from={origin} to={tip} tone="velocity" width={3.5} />
      {hasPush && <Arrow from={pushFrom} to={pushTo} tone={pushTone} width={3.5} />}
      <Marker at={origin} />
      <Label
        text={`velocity ${brief(law.speed)}`}
        at={between(origin, tip, flat && added > law.speed / 2 ? 0.88 : 0.55)}
        side={flat ? 'above' : 'below'}
        gap={7}
        tone="velocity"
      />
      <Label
        text="wish direction"
        at={wishTip}
        side={angle > 25 && angle < 112 ? 'right' : 'above'}
        gap={small ? 6 : 16}
        tone="wish"
      />
      <Label
        text={`shadow ${brief(shadow, 1)}`}
        at={between(origin, foot, folded ? 0.7 : 0.5)}
        side={side}
        gap={16}
        tone="velocity"
      />
      {hasLimit && (
        <Label
          text={`limit ${brief(law.limit)}`}
          at={towards(limit, angle + 90, reach * (angle < 115 ? 0.55 : -0.55))}
          side={angle < 60 ? 'above-right' : angle < 115 ? 'above' : 'above-left'}
          gap={angle < 60 || angle >= 115 ? 3 : 12}
          tone="ink"
        />
      )}
      {hasLimit && !small && shadow < law.limit && (
        <Label
          text={`room ${brief(law.limit - shadow, 1)}`}
          at={beside(between(foot, limit, folded ? 0.78 : 0.5))}
          side={side}
          gap={7}
          tone="gain"
        />
      )}
      {hasPush && (
        <Label
          text={`push${box.width < 400 && !folded ? '\n' : ' '}${brief(added, 1)}`}
          at={between(pushFrom, pushTo, folded ? 0.6 : 0.5)}
          side={flat ? 'above' : 'right'}
          gap={10}
          tone={pushTone}
        />
      )}
      {hasPush && !small && Math.min(after[1], law.speed) * scale > 30 && (
        <Label
          text="new velocity"
          at={between(origin, newTip, 0.72)}
          side="above-left"
          gap={2}
          tone="velocity"
          face="plain"
          crowded="hide"
        />
      )}
      {hasPush && !small && (
        <Label text="old speed" at={towards(origin, -7, law.speed * scale)} side="below" face="plain" crowded="hide" />
      )}
      {!small && (
        <>
          <Label
            text={`${brief(angle, 1)}°`}
            at={towards(origin, clamp(angle / 2, 20, 50), reach * 0.2)}
            side="right"
            tone="ink"
            face="number"
          />
          <Handle
            at={wishTip}
            label="Wish direction"
            tone="wish"
            across="angle"
            valuesAt={(point) => ({ angle: angleTo(origin, point) })}
          />
        </>
      )}
    </>
  );
}
