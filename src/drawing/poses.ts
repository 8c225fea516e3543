import type { Frame } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import type { Point } from './geometry.ts';
import { type Pose, sizeOf } from './mannequin.ts';

/** Units climbed while each hand takes one turn. */
const CLIMBING_STRIDE = 48;

/** Hand over hand, in step with the height. A player who is ducked or on the floor keeps the usual body. */
export function climbing({ z, ducked, onGround, command }: Frame): Pose | undefined {
  if (ducked || onGround) return undefined;
  const reach = Math.sin((2 * Math.PI * z) / CLIMBING_STRIDE);
  return {
    head: [-1.5, 64.6],
    gaze: 0.6 * (command.pitch ?? 0),
    shoulder: [-3, 55.6],
    hip: [-7, 36.5],
    hands: [
      [14, 59 - 7 * reach],
      [14, 56 + 7 * reach],
    ],
    feet: [
      [8, 13 + 4 * reach, 0],
      [8, 8 - 4 * reach, 0],
    ],
  };
}

/** Reaching for a point in the world's side view, with the feet against the wall. */
export function hanging(recording: Recording, frame: Frame, [x, z]: Point): Pose {
  const size = sizeOf(recording);
  const hand: Point = [(x - frame.x) / size, (z - frame.feet) / size + 2];
  return {
    head: [4, 64.6],
    gaze: -20,
    shoulder: [4, 55.6],
    hip: [-1, 36.8],
    hands: [hand, hand],
    feet: [
      [14, 15, -35],
      [11, 6, 10],
    ],
  };
}

/** Leaning back, feet first. */
export const SLIDING: Pose = {
  head: [-15, 33],
  gaze: 0,
  shoulder: [-16, 24],
  hip: [-8, 6],
  hands: [
    [-21, 3],
    [3, 24],
  ],
  feet: [
    [7, 3.2, 0],
    [20, 4, -45],
  ],
};

/** Lying flat, if the box is one that only a swimmer has. The legs trail out of it. */
export function swimming(recording: Recording, { feet, top }: Frame): Pose | undefined {
  const { ducked } = recording.body;
  if (top - feet >= ducked.top - ducked.bottom - 1) return undefined;
  return {
    head: [11.5, 26.5],
    gaze: 35,
    shoulder: [4, 22],
    hip: [-15, 17],
    hands: [
      [21, 14],
      [12, 5],
    ],
    feet: [
      [-47, 19, 150],
      [-45, 6, 130],
    ],
  };
}
