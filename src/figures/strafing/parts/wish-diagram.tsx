import type { VNode } from 'preact';
import { arc, BodyAbove, KeyPad, sideTowards, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, between, clamp, DEGREE, type Point, pointIn, shifted } from '../../../drawing/geometry.ts';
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
  /** Shows the keys that wish this way, for a game in which all keys share one limit. */
  keys?: boolean;
}

/** One frame from above, in speeds: the velocity, the wish direction, and as much of the rule as `layer` asks for. */
export function WishDiagram({ box, push, layer, keys }: WishDiagramProps): VNode {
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
  const room = hasLimit && !hasPush && shadow < law.limit ? [foot, limit].map(beside) : [];
  // The player looks as nearly along the velocity as the keys allow.
  const keyAngle = 45 * Math.round(angle / 45);
  const command = { msec: 0, forward: 90 - keyAngle, side: -(keyAngle % 180) };
  const oldLength = arc(origin, law.speed * scale, heading, heading + Math.atan2(after[1], after[0]) / DEGREE);
  return (
    <>
      <KeepOff
        lines={[
          [wishTip, origin, tip],
          hasLimit ? fence : [],
          room,
          hasPush ? [pushFrom, pushTo, origin] : [foot, tip],
        ]}
      />
      <Rect box={box} opacity={0.55} />
      <Clip box={box}>
        {hasLimit && !hasPush && <Area points={beyond} opacity={0.11} />}
        {hasLimit && <Line points={fence} tone={hasPush ? 'muted' : 'ink'} />}
      </Clip>
      <BodyAbove at={origin} size={60} yaw={wish - keyAngle} />
      {keys && <KeyPad at={shifted(pointIn(box, 0, 1), 48, -32)} command={command} />}
      {!hasPush &&
        RAYS.map((share) => (
          <Line points={[between(origin, tip, share), between(origin, foot, share)]} tone="velocity" opacity={0.25} />
        ))}
      {hasPush ? (
        <>
          {gain > 0 && <Area points={[...oldLength, newTip]} tone="gain" opacity={0.3} />}
          <Line points={oldLength} dashed />
        </>
      ) : (
        <>
          <Area points={[origin, tip, foot]} tone="velocity" opacity={0.09} />
          <Line points={[tip, foot]} tone="velocity" dashed />
          <Line points={[origin, foot]} tone="velocity" width={11} opacity={0.5} />
          <Line points={room} tone="gain" width={5} />
        </>
      )}
      <Arrow from={origin} to={towards(origin, wish, reach - 12)} tone="wish" />
      <Arrow from={origin} to={tip} tone={hasPush ? 'muted' : 'velocity'} width={3.5} />
      {hasPush && <Arrow from={origin} to={newTip} tone="velocity" width={4.5} />}
      {hasPush && <Arrow from={pushFrom} to={pushTo} tone={pushTone} width={4.5} />}
      <Marker at={origin} />
      <Label
        text={`${hasPush ? 'old' : 'your'} speed ${brief(law.speed)}`}
        at={between(origin, tip, flat && added > law.speed / 2 ? 0.88 : 0.6)}
        side={side(flat && !upright ? 90 : -90)}
        gap={7}
        tone={hasPush ? 'muted' : 'velocity'}
        size={14}
      />
      <Label
        text="wish: the keys push this way"
        short="wish"
        room={box.width / 3}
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
      {law.speed > 0 && !hasPush && (
        <Label
          text={`shadow: ${brief(shadow, 1)} u/s this way`}
          short={`shadow ${brief(shadow, 1)}`}
          room={box.width / 3}
          at={between(origin, foot, 0.85)}
          side={side(outside + lean)}
          gap={lean ? 12 : 16}
          tone="velocity"
        />
      )}
      {hasLimit && (
        <Label
          text={`limit: ${brief(law.limit)} u/s this way`}
          short={`limit ${brief(law.limit)}`}
          room={box.width / 3}
          at={towards(limit, wish + 90, reach * (upright ? 0.7 : 0.55) * (angle < (upright ? 65 : 115) ? 1 : -1))}
          side={upright ? sideTowards(wish) : side(angle < 60 ? 45 : angle < 115 ? 90 : 135)}
          gap={angle < 60 || angle >= 115 ? 3 : 12}
          tone={hasPush ? 'muted' : 'ink'}
        />
      )}
      {layer === 'limit' && shadow < law.limit && (
        <Label
          text="with the blue tip in here, the keys would do nothing"
          short="no push in here"
          room={box.width / 2}
          at={towards(towards(tip, wish, (law.limit - shadow) * scale + 50), wish + 90, 60)}
          crowded="hide"
          face="plain"
        />
      )}
      {room.length > 0 && (
        <Label
          text={`room for a push of ${brief(law.limit - shadow, 1)}`}
          short={`${brief(law.limit - shadow, 1)} to spare`}
          room={box.width / 3}
          at={beside(between(foot, limit, folded ? 0.78 : 0.6))}
          side={side(outside - lean)}
          gap={7}
          tone="gain"
        />
      )}
      {hasPush && (
        <>
          <Label
            text={`push ${brief(added, 1)}`}
            at={between(pushFrom, pushTo, folded ? 0.6 : 0.5)}
            side={side(flat ? 90 : 0)}
            gap={10}
            tone={pushTone}
            size={14}
          />
          <Label
            text={`new speed ${brief(law.speed + gain, 1)}`}
            at={between(origin, newTip, 0.6)}
            side={upright ? 'left' : 'above-left'}
            tone="velocity"
            size={14}
          />
        </>
      )}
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
