import type { Frame } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { clamp, mix } from './geometry.ts';

/** Forward, left and up from between the feet, in game units. */
export type Joint = readonly [x: number, y: number, z: number];

export interface Limb {
  joints: Joint[];
  radius: number;
  /** On the side away from a viewer who watches the player run to the right. */
  far: boolean;
}

/** Proportions of a body 72 units tall. */
const MODEL_HEIGHT = 72;
export const [HEAD, TORSO, LEG, ARM] = [5, 4.1, 2.5, 1.9];
export const [THIGH, UPPER_ARM] = [16.6, 9.4];
const STRIDE = 96;

/** How many times the model's size a game's standing body is. */
export function sizeOf({ body: { standing } }: Recording): number {
  return (standing.top - standing.bottom) / MODEL_HEIGHT;
}

/** The knee or elbow of a limb whose two bones have the same length; `bend` is 1 to point it forward. */
export function middleJoint(root: Joint, end: Joint, bone: number, bend: number): Joint {
  const [forward, up] = [end[0] - root[0], end[2] - root[2]];
  const reach = Math.hypot(forward, up);
  const out = (bend * Math.sqrt(Math.max(0, bone ** 2 - reach ** 2 / 4))) / reach;
  return [(root[0] + end[0]) / 2 - up * out, end[1], (root[2] + end[2]) / 2 + forward * out];
}

/** The body sinks with the camera, which shows how tall the player feels beside how tall the hull is. */
function feltHeight({ body: { standing, ducked } }: Recording, frame: Frame): number {
  const [high, low] = [standing.eye - standing.bottom, ducked.eye - ducked.bottom];
  const sunk = clamp((high - (frame.eye - frame.feet)) / (high - low), 0, 1);
  return Math.min(frame.top - frame.feet, mix(standing.top - standing.bottom, ducked.top - ducked.bottom, sunk));
}

/** A figure of capsules that fits its hull in any stance. It only illustrates: the games collide the box alone. */
export function mannequin(recording: Recording, frame: Frame): Limb[] {
  const size = sizeOf(recording);
  const height = feltHeight(recording, frame) / size;
  const squat = clamp(2 * (1 - height / MODEL_HEIGHT), 0, 1);
  const effort = clamp(frame.speed / 120, 0, 1);
  const lean = Math.max(Math.sqrt(squat), effort * 0.3);
  const head: Joint = [mix(0.5, 2.5, lean) + effort * 1.5, 0, height - HEAD - 1.3];
  const shoulder: Joint = [mix(0, -3, lean) + effort * 2, 0, head[2] - mix(11, 8.6, squat)];
  const hip: Joint = [mix(0, -9.5, lean), 0, shoulder[2] - mix(19.2, 12.6, squat)];
  const phase = frame.onGround ? (2 * Math.PI * Math.hypot(frame.x, frame.y)) / STRIDE + 0.6 : 0.5;

  function limbsOn(side: number): Limb[] {
    const swing = side * mix(0.3, Math.cos(phase), frame.onGround ? effort : 0.8);
    const lifted = frame.onGround ? Math.max(0, -side * Math.sin(phase)) * 4 * effort : 1.5 + side;
    const hipJoint: Joint = [hip[0], side * 3, hip[2]];
    const foot: Joint = [swing * mix(11, 4, squat) - 2, side * 5, LEG + lifted * (1 - squat)];
    const shoulderJoint: Joint = [shoulder[0], side * 5.5, shoulder[2] + 1];
    const handHeight = shoulder[2] - mix(mix(17, 11, effort) + swing * 3 * effort, 0, squat);
    const hand: Joint = [mix(3 + 2 * effort - swing * 7, 13, squat), side * 7.5, handHeight];
    const thigh = THIGH * mix(1, 0.9, squat);
    return [
      { joints: [hipJoint, middleJoint(hipJoint, foot, thigh, 1), foot], radius: LEG, far: side > 0 },
      {
        joints: [shoulderJoint, middleJoint(shoulderJoint, hand, UPPER_ARM * mix(1, 0.9, squat), -1), hand],
        radius: ARM,
        far: side > 0,
      },
    ];
  }

  const trunk: Limb[] = [
    { joints: [hip, shoulder], radius: TORSO, far: false },
    { joints: [head, head], radius: HEAD, far: false },
  ];
  return [...limbsOn(1), ...trunk, ...limbsOn(-1)].map(({ joints, radius, far }) => ({
    joints: joints.map(([x, y, z]): Joint => [x * size, y * size, z * size]),
    radius: radius * size,
    far,
  }));
}
