import { cross } from '../drawing/brush-faces.ts';
import { type Box, clamp, DEGREE, type Point, pointIn } from '../drawing/geometry.ts';
import { dot, type Point3, plus } from '../drawing/solids.ts';

/** The points p for which normal · p = offset. The normal points to the plane's front. */
export interface Plane {
  normal: Point3;
  offset: number;
}

export function heightOver({ normal, offset }: Plane, point: Point3): number {
  return dot(normal, point) - offset;
}

/** The part of a convex polygon that lies in front of a plane or, if `side` is −1, behind it. */
export function clipped(corners: Point3[], plane: Plane, side: 1 | -1 = 1): Point3[] {
  const kept: Point3[] = [];
  corners.forEach((corner, index) => {
    const next = corners[(index + 1) % corners.length] as Point3;
    const [here, there] = [side * heightOver(plane, corner), side * heightOver(plane, next)];
    if (here >= 0) kept.push(corner);
    if (here * there < 0) kept.push(plus(corner, plus(next, corner, -1), here / (here - there)));
  });
  return kept;
}

/** Yaw and pitch are in degrees, as in a command: a positive pitch looks down. */
export function directionOf(yaw: number, pitch: number): Point3 {
  const level = Math.cos(pitch * DEGREE);
  return [Math.cos(yaw * DEGREE) * level, Math.sin(yaw * DEGREE) * level, -Math.sin(pitch * DEGREE)];
}

const NEAREST = 1;

/** A perspective camera that fills a box of a picture. Both painters look through it, so that they agree. */
export class Lens {
  readonly eye: Point3;
  readonly box: Box;
  readonly forward: Point3;
  readonly right: Point3;
  readonly up: Point3;
  /** How many pixels wide one unit looks from one unit away. */
  readonly focal: number;
  /** Whatever lies in front of all these planes is in the picture. */
  readonly bounds: Plane[];
  private readonly centre: Point;

  constructor(eye: Point3, yaw: number, pitch: number, box: Box) {
    this.eye = eye;
    this.box = box;
    this.centre = pointIn(box, 0.5, 0.5);
    this.forward = directionOf(yaw, pitch);
    this.right = directionOf(yaw - 90, 0);
    this.up = cross(this.right, this.forward);
    // The games show 90° across a 4:3 screen, and more across a wider one, here up to 110°.
    this.focal = clamp((box.height * 2) / 3, 0.35 * box.width, 0.5 * box.width);
    const sides = [-1, 1].flatMap((sign) => [
      this.sideAt(this.right, sign, box.width),
      this.sideAt(this.up, sign, box.height),
    ]);
    this.bounds = [this.planeAt(NEAREST), ...sides];
  }

  depthOf(point: Point3): number {
    return dot(plus(point, this.eye, -1), this.forward);
  }

  /** The plane across the view at this depth, facing away from the eye. */
  planeAt(depth: number): Plane {
    return { normal: this.forward, offset: dot(this.forward, this.eye) + depth };
  }

  /** Whether any part of a ball may be in the picture. */
  sees(centre: Point3, radius: number): boolean {
    return this.bounds.every((plane) => heightOver(plane, centre) > -radius);
  }

  /** Where a point in front of the eye appears. */
  project(point: Point3): Point {
    const offset = plus(point, this.eye, -1);
    const scale = this.focal / dot(offset, this.forward);
    return [this.centre[0] + dot(offset, this.right) * scale, this.centre[1] - dot(offset, this.up) * scale];
  }

  private sideAt(axis: Point3, sign: number, pixels: number): Plane {
    const angle = Math.atan((pixels / 2 + 1) / this.focal);
    const normal = plus(plus([0, 0, 0], this.forward, Math.sin(angle)), axis, sign * Math.cos(angle));
    return { normal, offset: dot(normal, this.eye) };
  }
}
