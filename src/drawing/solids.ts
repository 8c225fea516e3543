import { type Frame, stanceOf } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { DEGREE, type Point } from './geometry.ts';
import { type Joint, mannequin } from './mannequin.ts';
import type { Tone } from './palette.ts';

export type Point3 = Joint;

/** Convex faces, each wound anticlockwise as seen from outside. Glass shows what is within. */
export interface Polyhedron {
  faces: Point3[][];
  tone: Tone;
  glass?: boolean;
  /** SVG draws this solid's edges, to tell it from neighbours of the same tone. */
  edged?: boolean;
}

export interface Capsule {
  from: Point3;
  to: Point3;
  radius: number;
  tone: Tone;
}

/** An orthographic camera, so that lengths can be compared across the picture. */
export interface Camera {
  /** The world point that appears at `centre`. */
  target: Point3;
  centre: Point;
  /** Degrees round the z axis; at 0 the camera looks along +y, as a side view does. */
  turn: number;
  /** Degrees above the horizon. */
  tilt: number;
  /** Pixels per game unit. */
  scale: number;
}

/** A 3D scene as plain data, which either SVG or three.js can paint. */
export interface Model {
  camera: Camera;
  solids: (Polyhedron | Capsule)[];
}

export interface Axes {
  right: Point3;
  up: Point3;
  /** The direction from the target towards the camera. */
  back: Point3;
}

export function axesOf({ turn, tilt }: Pick<Camera, 'turn' | 'tilt'>): Axes {
  const [sinTurn, cosTurn] = [Math.sin(turn * DEGREE), Math.cos(turn * DEGREE)];
  const [sinTilt, cosTilt] = [Math.sin(tilt * DEGREE), Math.cos(tilt * DEGREE)];
  return {
    right: [cosTurn, sinTurn, 0],
    up: [-sinTurn * sinTilt, cosTurn * sinTilt, cosTilt],
    back: [sinTurn * cosTilt, -cosTurn * cosTilt, sinTilt],
  };
}

export function dot(a: Point3, b: Point3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function plus(a: Point3, b: Point3, times = 1): Point3 {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function projection(camera: Camera): (point: Point3) => Point {
  const { right, up } = axesOf(camera);
  const { target, centre, scale } = camera;
  return (point) => {
    const offset = plus(point, target, -1);
    return [centre[0] + dot(offset, right) * scale, centre[1] - dot(offset, up) * scale];
  };
}

/** Corners are numbered by their bits: 1 for high x, 2 for high y, 4 for high z. */
const BOX_FACES = [
  [0, 2, 3, 1],
  [4, 5, 7, 6],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 4, 6, 2],
  [1, 3, 7, 5],
];

export function boxFaces(mins: Point3, maxs: Point3): Point3[][] {
  const corner = (bits: number): Point3 => [
    (bits & 1 ? maxs : mins)[0],
    (bits & 2 ? maxs : mins)[1],
    (bits & 4 ? maxs : mins)[2],
  ];
  return BOX_FACES.map((face) => face.map(corner));
}

/** The hull as glass, and the body inside it, standing at `feet` and facing the way the frame's command looks. */
export function playerSolids(
  recording: Recording,
  frame: Frame,
  feet: Point3 = [frame.x, frame.y, frame.feet],
): Model['solids'] {
  const { halfWidth } = recording.body;
  const stance = stanceOf(frame);
  const yaw = (frame.command.yaw ?? 0) * DEGREE;
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  const placed = ([x, y, z]: Joint): Point3 => plus(feet, [x * cos - y * sin, x * sin + y * cos, z]);
  const bones = mannequin(recording, frame).flatMap(({ joints, radius, tone = stance }) =>
    joints.slice(1).map((to, bone): Capsule => ({ from: placed(joints[bone] as Joint), to: placed(to), radius, tone })),
  );
  const faces = boxFaces(
    plus(feet, [-halfWidth, -halfWidth, 0]),
    plus(feet, [halfWidth, halfWidth, frame.top - frame.feet]),
  );
  return [...bones, { faces, tone: stance, glass: true }];
}
