import type { Frame } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { between, type Point } from './geometry.ts';
import { ARM, HEAD, type Joint, LEG, type Limb, middleJoint, sizeOf, THIGH, TORSO, UPPER_ARM } from './mannequin.ts';

/** Forward and up from between the feet, for a body of the mannequin's height. Each pair is far side, then near. */
interface Pose {
  head: Point;
  shoulder: Point;
  hip: Point;
  hands: [Point, Point];
  feet: [Point, Point];
}

/** Units climbed while each hand takes one turn. */
const CLIMBING_STRIDE = 48;

function posed(recording: Recording, { head, shoulder, hip, hands, feet }: Pose): Limb[] {
  const size = sizeOf(recording);
  const joint = ([forward, up]: Point): Joint => [forward * size, 0, up * size];
  const bent = (root: Point, end: Point, bone: number, bend: number): Joint[] => [
    joint(root),
    middleJoint(joint(root), joint(end), bone * size, bend),
    joint(end),
  ];
  const limbsOn = (side: 0 | 1): Limb[] => [
    { joints: bent(hip, feet[side], THIGH, 1), radius: LEG * size, far: side === 0 },
    { joints: bent(shoulder, hands[side], UPPER_ARM * 1.2, -1), radius: ARM * size, far: side === 0 },
  ];
  return [
    ...limbsOn(0),
    { joints: [joint(hip), joint(shoulder)], radius: TORSO * size, far: false },
    { joints: [joint(head), joint(head)], radius: HEAD * size, far: false },
    ...limbsOn(1),
  ];
}

/** Hand over hand, in step with the height. A player who is ducked or on the floor keeps the usual body. */
export function climbing(recording: Recording, { z, ducked, onGround }: Frame): Limb[] | undefined {
  if (ducked || onGround) return undefined;
  const reach = Math.sin((2 * Math.PI * z) / CLIMBING_STRIDE);
  return posed(recording, {
    head: [-3, 65.5],
    shoulder: [-4, 55],
    hip: [-8, 34],
    hands: [
      [12.5, 61 - 7 * reach],
      [12.5, 57 + 7 * reach],
    ],
    feet: [
      [9, 12 + 4 * reach],
      [9, 7 - 4 * reach],
    ],
  });
}

/** Reaching for a point in the world's side view, with the feet against the wall. */
export function hanging(recording: Recording, frame: Frame, [x, z]: Point): Limb[] {
  const size = sizeOf(recording);
  const shoulder: Point = [3, 54];
  const hold: Point = [(x - frame.x) / size, (z - frame.feet) / size + ARM];
  const distance = Math.hypot(hold[0] - shoulder[0], hold[1] - shoulder[1]);
  const hand = between(shoulder, hold, Math.min(1, (2.5 * UPPER_ARM) / distance));
  return posed(recording, {
    head: [3, 65.5],
    shoulder,
    hip: [-2, 34],
    hands: [hand, hand],
    feet: [
      [17, 15],
      [10, 4],
    ],
  });
}

/** Leaning back, feet first. */
export function sliding(recording: Recording): Limb[] {
  return posed(recording, {
    head: [-14.5, 34],
    shoulder: [-16, 23.5],
    hip: [-9, 6],
    hands: [
      [-19, 3],
      [5, 25],
    ],
    feet: [
      [6, 3],
      [19, 3.5],
    ],
  });
}

/** Lying flat, if the box is one that only a swimmer has. The legs trail out of it. */
export function swimming(recording: Recording, { feet, top }: Frame): Limb[] | undefined {
  const { ducked } = recording.body;
  if (top - feet >= ducked.top - ducked.bottom - 1) return undefined;
  return posed(recording, {
    head: [14, 27],
    shoulder: [4, 22],
    hip: [-16, 17],
    hands: [
      [18, 12],
      [12, 5],
    ],
    feet: [
      [-47, 19],
      [-45, 6],
    ],
  });
}
