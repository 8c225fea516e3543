import type { VNode } from 'preact';
import { arc, BodyAbove, sideTowards, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, between, clamp, DEGREE, type Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import type { Side } from '../../../drawing/label-layout.ts';
import { Area, Clip, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { type OnePush, toneOfGain } from './one-push.ts';
import { angleTo, type Layer, scaleFor, standIn } from './wish-stand.ts';

/** Where along the velocity the light's rays are drawn. */
const RAYS = [0.25, 0.375, 0.5, 0.625, 0.75, 0.875];

/** Past this angle the arrows fold back along one another, and their labels spread out. */
const FOLDED_ANGLE = 135;

interface WishDiagramProps {
  box: Box;
  push: OnePush;
  /** The last layer to draw. */
  layer: Layer;
}

/** One frame from above, in speeds: the velocity, the wish direction, and as much of the rule as `layer` asks for. */
export function WishDiagram({ box, push, layer }: WishDiagramProps): VNode {
  const { law, angle, shadow, after, added, gain } = push;
  // In a tall box the velocity points up the page instead of to the right, so that it can be larger.
  const upright = box.height > box.width;
  const stand = standIn(box, upright);
  const { origin, heading } = stand;
  const wish = heading + angle;
  const reach = Math.min(stand.reach, stand.room.behind / Math.max(0.01, -Math.cos(angle * DEGREE)));
  const scale = scaleFor(stand, push, layer);
  const alongWish = (speed: number): Point => towards(origin, wish, speed * scale);
  const [tip, foot, limit] = [towards(origin, heading, law.speed * scale), alongWish(shadow), alongWish(law.limit)];
  const newTip = towards(towards(origin, heading, after[0] * scale), heading + 90, after[1] * scale);
  const wishTip = towards(origin, wish, reach);
  /** A line across the whole picture, through a point and along a yaw. */
  const through = (point: Point, yaw: number): Point[] =>
    [-1, 1].map((way) => towards(point, yaw, way * (box.width + box.height)));
  const fence = through(limit, wish + 90);
  const beyond = [...fence, ...through(towards(limit, wish, box.width + box.height), wish - 90)];
  const corner = towards(foot, shadow > 0 ? wish + 180 : wish, 8);
  const beside = (point: Point): Point => towards(point, wish + 90, 9);
  /** The side for a label, in degrees from the velocity. */
  const side = (degrees: number): Side => sideTowards(heading + degrees);
  const outside = angle < (upright ? 75 : 50) ? 135 : angle < 130 ? 180 : 225;
  // Upright, the shadow and the room lie side by side, so their names lean apart.
  const lean = upright && outside === 180 && layer !== 'shadow' && shadow < law.limit ? 45 : 0;
  const [hasLimit, hasPush] = [layer !== 'shadow', layer === 'push' && added > 1e-6];
  const pushTone = toneOfGain(gain) === 'loss' ? 'loss' : 'gain';
  const [folded, flat] = [angle > FOLDED_ANGLE, angle > 160];
  // A push straight backwards would hide the velocity, so it is drawn just beside it.
  const lift = clamp(angle - 168, 0, 12);
  const [pushFrom, pushTo] = [towards(tip, heading + 90, lift), towards(newTip, heading + 90, lift)];
  const room = hasLimit && shadow < law.limit ? [foot, limit].map(beside) : [];
  return (
    <>
      <KeepOff
        lines={[[wishTip, origin, tip], hasLimit ? fence : [], room, hasPush ? [pushFrom, pushTo] : [foot, tip]]}
      />
      {!hasLimit && (
        <>
          <Rect box={box} opacity={0.55} />
          <BodyAbove at={origin} size={stand.reach * 0.3} yaw={heading} ghost />
          {RAYS.map((share) => (
            <Line points={[between(origin, tip, share), between(origin, foot, share)]} tone="velocity" opacity={0.25} />
          ))}
        </>
      )}
      <Clip box={box}>
        {hasLimit && <Area points={beyond} opacity={0.11} />}
        {hasLimit && <Line points={fence} tone="ink" width={1.5} />}
        <Line points={through(origin, wish)} tone="wish" opacity={0.5} dashed />
      </Clip>
      <Area points={[origin, tip, foot]} tone="velocity" opacity={0.09} />
      <Line points={[tip, foot]} tone="velocity" dashed />
      {Math.abs(angle - 90) < 84 && (
        <Line points={[corner, towards(corner, wish - 90, 8), towards(foot, wish - 90, 8)]} tone="velocity" />
      )}
      <Line points={[origin, foot]} tone="velocity" width={11} opacity={0.4} />
      <Line points={room} tone="gain" width={5} />
      <Line points={arc(origin, reach * 0.2, heading, wish)} tone="ink" />
      <Arrow from={origin} to={towards(origin, wish, reach - 12)} tone="wish" />
      {hasPush && <Line points={arc(origin, law.speed * scale, heading - 7, heading + 24)} opacity={0.7} dashed />}
      {hasPush && <Arrow from={origin} to={newTip} tone="velocity" width={1.75} opacity={0.6} />}
      <Arrow from={origin} to={tip} tone="velocity" width={3.5} />
      {hasPush && <Arrow from={pushFrom} to={pushTo} tone={pushTone} width={3.5} />}
      <Marker at={origin} />
      <Label
        text={`velocity ${brief(law.speed)}`}
        at={between(origin, tip, flat && added > law.speed / 2 ? 0.88 : 0.55)}
        side={side(flat && !upright ? 90 : -90)}
        gap={7}
        tone="velocity"
      />
      <Label
        text="wish direction"
        at={wishTip}
        side={
          upright
            ? angle < 40 || flat
              ? 'left'
              : angle < 112
                ? 'above'
                : 'below'
            : side(angle > 25 && angle < 112 ? 0 : 90)
        }
        gap={16}
        tone="wish"
      />
      {law.speed > 0 && (
        <Label
          text={`shadow ${brief(shadow, 1)}`}
          at={between(origin, foot, folded || lean ? 0.8 : 0.5)}
          side={side(outside + lean)}
          gap={lean ? 12 : 16}
          tone="velocity"
        />
      )}
      {hasLimit && (
        <Label
          text={`limit ${brief(law.limit)}`}
          at={towards(limit, wish + 90, reach * (upright ? 0.7 : 0.55) * (angle < (upright ? 65 : 115) ? 1 : -1))}
          side={upright ? sideTowards(wish) : side(angle < 60 ? 45 : angle < 115 ? 90 : 135)}
          gap={angle < 60 || angle >= 115 ? 3 : 12}
          tone="ink"
        />
      )}
      {hasLimit && shadow < law.limit && (
        <Label
          text={`room ${brief(law.limit - shadow, 1)}`}
          at={beside(between(foot, limit, folded ? 0.78 : lean ? 0.1 : 0.5))}
          side={side(outside - lean)}
          gap={7}
          tone="gain"
        />
      )}
      {hasPush && (
        <Label
          text={`push ${brief(added, 1)}\n(at most ${brief(law.size, law.size < 100 ? 1 : 0)})`}
          at={between(pushFrom, pushTo, folded ? 0.6 : 0.5)}
          side={side(flat ? 90 : 0)}
          gap={10}
          tone={pushTone}
        />
      )}
      {hasPush && Math.min(after[1], law.speed) * scale > 30 && (
        <Label
          text="new velocity"
          at={between(origin, newTip, upright ? 1 : 0.66)}
          side="above-left"
          gap={upright ? 4 : 2}
          tone="velocity"
          face="plain"
          crowded="hide"
        />
      )}
      {hasPush && (
        <Label
          text="old speed"
          at={towards(origin, heading - 7, law.speed * scale)}
          side={side(-90)}
          face="plain"
          crowded="hide"
        />
      )}
      <Label
        text={`${brief(angle, 1)}°`}
        at={towards(origin, heading + clamp(angle / 2, 20, 50), reach * 0.2)}
        side={side(upright ? 45 : 0)}
        tone="ink"
        face="number"
      />
      <Handle
        at={wishTip}
        label="Wish direction"
        tone="wish"
        across="angle"
        valuesAt={(point) => ({ angle: angleTo(origin, point, heading) })}
      />
    </>
  );
}
