import type { Frame } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { between, clamp, DEGREE, mix, type Point, shifted } from './geometry.ts';
import type { Tone } from './palette.ts';

/** Forward, left and up from between the feet, in game units. */
export type Joint = readonly [x: number, y: number, z: number];

/** An ankle's place, and how many degrees the toes point down. */
export type Foot = readonly [forward: number, up: number, tilt: number];

/** A body from the side: forward and up from between the feet, at the model's size. Each pair is far side, then near. */
export interface Pose {
  head: Point;
  /** Degrees below the horizon. */
  gaze: number;
  shoulder: Point;
  hip: Point;
  hands: readonly [Point, Point];
  feet: readonly [Foot, Foot];
}

/** The model is 72 units tall. Both bones of a limb have the same length. */
const MODEL_HEIGHT = 72;
export const [LEG_BONE, ARM_BONE] = [16.5, 10.4];
const [SPINE, ANKLE] = [19.5, 3.2];

/** The distance run in two steps, and one foot's round through them, from the moment that it lands. */
const STRIDE = 96;
const RUNNING_FOOT: Foot[] = [
  [9, 3.8, -10],
  [-1, ANKLE, 0],
  [-11, 6, 28],
  [-14, 13, 75],
  [-12, 18, 90],
  [-4, 16, 55],
  [6, 12, 15],
  [10.5, 7, -12],
];
// biome-ignore format: far foot, then near
const FEET = {
  standing: [[3.5, ANKLE, 0], [-4.5, ANKLE, 0]],
  squatting: [[3, ANKLE, 0], [-7, 6, 30]],
  stretched: [[-6, 7, 42], [4, 8, 14]],
  tucked: [[-11, 8, 62], [1, 17, 32]],
} as const;
/** The legs are tucked most at the top of a jump, and stretched again at this speed of rise or fall. */
const STRETCHING_SPEED = 300;

/** How many times the model's size a game's standing body is. */
export function sizeOf({ body: { standing } }: Recording): number {
  return (standing.top - standing.bottom) / MODEL_HEIGHT;
}

/** A limb's root, knee or elbow, and end, which stops short if it is out of reach. `bend` is 1 to point it forward. */
export function bentLimb(root: Point, [x, z]: Point | Foot, bone: number, bend: number): [Point, Point, Point] {
  const wanted = Math.hypot(x - root[0], z - root[1]);
  const reach = Math.min(wanted, 2 * bone);
  const end = between(root, [x, z], reach / wanted);
  const out = (bend * Math.sqrt(bone ** 2 - reach ** 2 / 4)) / reach;
  return [root, shifted(between(root, end), (root[1] - end[1]) * out, (end[0] - root[0]) * out), end];
}

/** The height at which to draw the body. It sinks with the camera, which may be lower than the hull suggests. */
function drawnHeight({ body: { standing, ducked } }: Recording, frame: Frame): number {
  const [high, low] = [standing.eye - standing.bottom, ducked.eye - ducked.bottom];
  const sunk = clamp((high - (frame.eye - frame.feet)) / (high - low), 0, 1);
  return Math.min(frame.top - frame.feet, mix(standing.top - standing.bottom, ducked.top - ducked.bottom, sunk));
}

function mixFeet(from: Foot, to: Foot, share: number): Foot {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
}

function runningFoot(strides: number): Foot {
  const place = (strides - Math.floor(strides)) * RUNNING_FOOT.length;
  const key = (index: number): Foot => RUNNING_FOOT[Math.floor(index) % RUNNING_FOOT.length] as Foot;
  return mixFeet(key(place), key(place + 1), place % 1);
}

/** Strides from the world's origin. They count down for a player who runs backwards. */
function stridesOf({ x, y, vx, vy, command: { yaw = 0 } }: Frame): number {
  const [outward, ahead] = [x * vx + y * vy, vx * Math.cos(yaw * DEGREE) + vy * Math.sin(yaw * DEGREE)];
  return ((outward * ahead < 0 ? -1 : 1) * Math.hypot(x, y)) / STRIDE;
}

/** The body that stands, runs, jumps and ducks inside the hull. It only illustrates: the games collide the box alone. */
export function poseOf(recording: Recording, frame: Frame): Pose {
  const height = drawnHeight(recording, frame) / sizeOf(recording);
  const squat = clamp(2 * (1 - height / MODEL_HEIGHT), 0, 1);
  const bent = Math.sqrt(squat);
  const effort = clamp(frame.speed / mix(220, 80, bent), 0, 1);
  const tuck = clamp(1 - Math.abs(frame.vz) / STRETCHING_SPEED, 0, 1);
  const strides = stridesOf(frame);
  // Some games have not looked for the floor before their first frame.
  const grounded = frame.onGround || (frame.index === 0 && frame.vz === 0);

  const lean = mix(grounded ? 13 * effort : 4 + 8 * tuck, 50, bent) * DEGREE;
  const eyes = height - mix(7.4, 6.6, squat);
  const shoulder: Point = [mix(-0.6 + 14 * Math.sin(lean), 3.8, bent), eyes - mix(9, 6.6, bent)];
  const hip = shifted(shoulder, -SPINE * Math.sin(lean), -SPINE * Math.cos(lean));

  function footOn(side: 0 | 1): Foot {
    const squatting = FEET.squatting[side];
    if (!grounded) return mixFeet(mixFeet(FEET.stretched[side], FEET.tucked[side], tuck), squatting, bent);
    const running = runningFoot(strides + side / 2);
    const creeping: Foot = [0.5 * running[0], mix(ANKLE, running[1], 0.25), 0.4 * running[2]];
    return mixFeet(mixFeet(FEET.standing[side], squatting, bent), mixFeet(running, creeping, bent), Math.sqrt(effort));
  }

  function handOn(side: 0 | 1): Point {
    // An arm swings against the leg on its own side.
    const swing = grounded ? -Math.cos(2 * Math.PI * (strides + side / 2 + 0.08)) : (1 - 2 * side) * 0.8;
    const hanging: Point = [3.5 - 2.5 * side, -20.2];
    const pumping: Point = [3.5 + 7.5 * swing, -10.5 + 4.5 * swing];
    const upright = between(hanging, pumping, grounded ? effort : mix(0.6, 1, tuck));
    return shifted(shoulder, ...between(upright, [9.5 - 1.5 * side, -4 - 6 * side], bent));
  }

  return {
    head: [shoulder[0] + mix(0.8 + 7 * Math.sin(lean), 3.1, bent), eyes],
    gaze: 0.6 * clamp(frame.command.pitch ?? 0, -90, 90),
    shoulder,
    hip,
    hands: [handOn(0), handOn(1)],
    feet: [footOn(0), footOn(1)],
  };
}

/** A chain of capsules. */
export interface Limb {
  joints: Joint[];
  radius: number;
  /** The limb's colour. The shirt and the cap have none, and take the player's own. */
  tone?: Tone | undefined;
}

/** The body in three dimensions, for views other than the side. Limbs come from the player's left to their right. */
export function mannequin(recording: Recording, frame: Frame): Limb[] {
  const size = sizeOf(recording);
  const { head, shoulder, hip, hands, feet } = poseOf(recording, frame);
  const joint = ([forward, up]: Point, left = 0): Joint => [forward * size, left * size, up * size];
  const limb = (joints: Joint[], radius: number, tone?: Tone): Limb => ({ joints, radius: radius * size, tone });

  function limbsOn(side: 0 | 1): Limb[] {
    const left = 1 - 2 * side;
    const [, knee, ankle] = bentLimb(hip, feet[side], LEG_BONE, 1);
    const [, elbow, hand] = bentLimb(shoulder, hands[side], ARM_BONE, -1);
    const tilt = feet[side][2] * DEGREE;
    const [heel, toe] = [shifted(ankle, 0, -1), shifted(ankle, 5 * Math.cos(tilt), -1 - 5 * Math.sin(tilt))];
    return [
      limb(
        [joint(hip, 3 * left), joint(knee, 4.4 * left), joint(ankle, 4.6 * left)],
        3,
        side ? 'cloth' : 'cloth-shade',
      ),
      limb([joint(heel, 4.6 * left), joint(toe, 5.4 * left)], 2.2, 'leather'),
      limb([joint(elbow, 9 * left), joint(hand, 8 * left)], 1.9, side ? 'skin' : 'skin-shade'),
      limb([joint(shoulder), joint(shoulder, 6.6 * left), joint(elbow, 9 * left)], 2.5),
    ];
  }

  const crown = shifted(head, -0.4, 2.2);
  return [
    ...limbsOn(0),
    limb([joint(between(hip, shoulder, 0.2)), joint(between(hip, shoulder, 0.86))], 5.6),
    limb([joint(crown), joint(crown)], 4.4),
    limb([joint(shifted(head, 0.4, -1)), joint(shifted(head, 0.4, -1))], 4.2, 'skin'),
    limb([joint(shifted(crown, -2.6, 0.4)), joint(shifted(crown, 7, -0.2))], 1.3),
    ...limbsOn(1),
  ];
}
