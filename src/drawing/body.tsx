import type { VNode } from 'preact';
import { DEGREE, type Point, px } from './geometry.ts';
import { ARM_BONE, bentLimb, type Joint, LEG_BONE, type Limb, type Pose } from './mannequin.ts';
import { colour, type Tone } from './palette.ts';
import { Line } from './shapes.tsx';

/**
 * Each part hangs down from its joint at (0, 0) and faces right, in the model's units. A pose only moves and turns
 * them, so the many bodies on a page repeat the same text and compress to very little.
 */
const PARTS = {
  thigh: 'M-4.7 0a4.5 4.5 0 0 1 9 0Q4.8 8 2.9 16.5a2.9 2.9 0 0 1-5.8 0Q-3.7 8-4.7 0',
  shin: 'M-2.9 0a2.9 2.9 0 0 1 5.8 0Q2 8 2 15.8h-4Q-2.2 11-3.2 6.5T-2.9 0',
  shoe: 'M-2.2-1.2h4.2Q3 .4 6 1t1.4 2.2h-10Q-3.2 1-2.2-1.2',
  shirt: 'M-2.8-3.8 2-2.6Q5.9 1 5.5 6T4.8 17.4Q0 19-5 17.4-3.8 13-4.9 8T-2.8-3.8',
  sleeve: 'M1.6-1.6Q3 0 2.8 3L2.2 10.4a2.2 2.2 0 0 1-4.4 0L-2.9 3Q-3.2 0-2-1.6',
  forearm: 'M-1.9 0h3.8L1.3 7.6a2.1 2.4 0 1 1-2.6 0',
  face: 'M-4.4-3h8.6v2l1.3 2.5-1.1.6Q4.5 5.4 2.2 5.3L1.2 5.1.8 8h-4.4l.7-4.4Q-4.4 2-4.4-3',
  hairAndEye: 'M-4.8-2h5L-.5.8-1.8.6-2.7 3.5Q-5 2-4.8-2M2.5-.7h1.1v1.5H2.5',
  cap: 'M-5-1Q-5.4-6.2 0-6.2q4.2 0 4.7 3.1l3.5.9q.4.9-.8.9L3-1.9z',
};

/** The body's parts from above, facing right, in a hull 32 units wide. */
const PARTS_ABOVE = {
  forearms: 'M2-12.3 11-8.6a2.2 2.2 0 1 1-2 3.4L1-8.5M2 12.3 11 8.6a2.2 2.2 0 1 0-2-3.4L1 8.5',
  shirt: 'M-6 0q0-11 5-12.3l4-.4a2.4 2.4 0 0 1 1 4.6L3-7.5v15l1 .6a2.4 2.4 0 0 1-1 4.6l-4-.4Q-6 11-6 0',
  peak: 'M2-4.6Q10.4-5 10.4 0T2 4.6',
  head: 'M4.6 0A5.4 5.4 0 0 0-6.2 0 5.4 5.4 0 0 0 4.6 0',
};

const scaleOf = (scale: number): number => Number(scale.toPrecision(3));
/** A line that parts the near sleeve from the shirt behind it. */
const seam = { stroke: colour('shadow'), 'stroke-width': 0.55, 'stroke-opacity': 0.45 };

interface BodyProps {
  /** The point between the feet, and the pixels to one of the model's units. */
  at: Point;
  scale: number;
  tone: Tone;
  /** Paints the whole body in `tone`, as a silhouette. */
  plain?: boolean | undefined;
}

/** A body from the side. */
export function Body({ at, scale, tone, plain, pose, facing }: BodyProps & { pose: Pose; facing: 1 | -1 }): VNode {
  const { head, gaze, shoulder, hip, hands, feet } = pose;
  const part = (d: string, [x, up]: Point, turn: number, fill?: Tone, edge?: typeof seam): VNode => (
    <path
      d={d}
      fill={fill && !plain ? colour(fill) : undefined}
      {...edge}
      transform={`translate(${px(x)} ${px(-up)})rotate(${Math.round(turn)})`}
    />
  );
  const bone = (d: string, from: Point, to: Point, fill?: Tone, edge?: typeof seam): VNode =>
    part(d, from, Math.atan2(from[0] - to[0], from[1] - to[1]) / DEGREE, fill, edge);

  function leg(side: 0 | 1, cloth: Tone): VNode[] {
    const [, knee, ankle] = bentLimb(hip, feet[side], LEG_BONE, 1);
    return [
      part(PARTS.shoe, ankle, feet[side][2], 'leather'),
      bone(PARTS.shin, knee, ankle, cloth),
      bone(PARTS.thigh, hip, knee, cloth),
    ];
  }

  function arm(side: 0 | 1, skin: Tone, edge?: typeof seam): VNode[] {
    const [, elbow, hand] = bentLimb(shoulder, hands[side], ARM_BONE, -1);
    return [bone(PARTS.forearm, elbow, hand, skin), bone(PARTS.sleeve, shoulder, elbow, undefined, edge)];
  }

  return (
    <g
      transform={`translate(${px(at[0])} ${px(at[1])})scale(${scaleOf(facing * scale)} ${scaleOf(scale)})`}
      fill={colour(tone)}
      stroke="none"
      opacity={plain ? 0.8 : undefined}
    >
      {arm(0, 'skin-shade')}
      {leg(0, 'cloth-shade')}
      {leg(1, 'cloth')}
      {part(PARTS.face, head, gaze, 'skin')}
      {!plain && part(PARTS.hairAndEye, head, gaze, 'hair')}
      {part(PARTS.cap, head, gaze)}
      {bone(PARTS.shirt, shoulder, hip)}
      {arm(1, 'skin', plain ? undefined : seam)}
    </g>
  );
}

/** A body from above. The peak of the cap points where the player looks. */
export function BodyFromAbove({ at, scale, tone, plain, yaw }: BodyProps & { yaw: number }): VNode {
  return (
    <g
      transform={`translate(${px(at[0])} ${px(at[1])})rotate(${px(-yaw)})scale(${scaleOf(scale)})`}
      fill={colour(tone)}
      stroke="none"
      opacity={plain ? 0.8 : undefined}
    >
      <path d={PARTS_ABOVE.forearms} fill={plain ? undefined : colour('skin')} />
      <path d={PARTS_ABOVE.shirt} />
      <path d={PARTS_ABOVE.peak} />
      <path d={PARTS_ABOVE.head} stroke={colour('card')} stroke-width="0.8" />
      <path d={PARTS_ABOVE.head} fill={colour('card')} fill-opacity="0.3" />
    </g>
  );
}

interface RoundBodyProps {
  limbs: Limb[];
  at(joint: Joint): Point;
  /** Pixels to the game unit. */
  scale: number;
  tone: Tone;
}

/** The `mannequin` from any other direction. */
export function RoundBody({ limbs, at, scale, tone }: RoundBodyProps): VNode {
  return (
    <g>
      {limbs.map((limb) => (
        <Line points={limb.joints.map(at)} tone={limb.tone ?? tone} width={px(2 * limb.radius * scale)} />
      ))}
    </g>
  );
}
