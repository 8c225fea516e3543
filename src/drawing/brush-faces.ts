import type { Brush, Cut } from '../movement/run.ts';
import { boxFaces, dot, type Point3, plus } from './solids.ts';

export function cross(a: Point3, b: Point3): Point3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

const NEAR = 1e-6;

/** Drops each corner that repeats the next, as it would leave its face without a normal. */
function distinct(corners: Point3[]): Point3[] {
  return corners.filter(([x, y, z], index) => {
    const next = corners[(index + 1) % corners.length] as Point3;
    return Math.abs(x - next[0]) + Math.abs(y - next[1]) + Math.abs(z - next[2]) > NEAR;
  });
}

/** What a cut leaves of a convex solid's faces, with a new face across the cut. */
function cutFaces(faces: Point3[][], [nx, ny, nz, distance]: Cut): Point3[][] {
  const normal: Point3 = [nx, ny, nz];
  const beyond = (point: Point3): number => dot(point, normal) - distance;
  const rim: Point3[] = [];

  function clipped(face: Point3[]): Point3[] {
    // A cut misses most faces of a brush with many planes.
    if (face.every((corner) => beyond(corner) < -NEAR)) return face;
    const corners: Point3[] = [];
    face.forEach((corner, index) => {
      const next = face[(index + 1) % face.length] as Point3;
      const here = beyond(corner);
      const there = beyond(next);
      if (here <= 0) corners.push(corner);
      if (here * there < 0) corners.push(plus(corner, plus(next, corner, -1), here / (here - there)));
    });
    rim.push(...corners.filter((corner) => beyond(corner) > -NEAR));
    return distinct(corners);
  }

  const kept = faces.map(clipped);
  const middle = rim.reduce((sum, corner) => plus(sum, corner, 1 / rim.length), [0, 0, 0]);
  const first = plus(rim[0] ?? middle, middle, -1);
  const bearing = (corner: Point3): number => {
    const spoke = plus(corner, middle, -1);
    return Math.atan2(dot(cross(first, spoke), normal), dot(first, spoke));
  };
  return [...kept, distinct(rim.sort((a, b) => bearing(a) - bearing(b)))].filter((face) => face.length > 2);
}

/** A view asks for the same brush on every frame, and one of a thousand planes is slow to cut. */
const lastCut = new WeakMap<readonly Cut[], { box: string; faces: Point3[][] }>();

/** A brush's faces, each wound anticlockwise as seen from outside. */
export function brushFaces({ box, cut }: Brush): Point3[][] {
  if (!cut) return boxFaces(...box);
  const last = lastCut.get(cut);
  if (last?.box === String(box)) return last.faces;
  const faces = cut.reduce(cutFaces, boxFaces(...box));
  lastCut.set(cut, { box: String(box), faces });
  return faces;
}
