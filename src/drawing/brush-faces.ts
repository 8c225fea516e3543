import type { Brush, Cut } from '../movement/run.ts';
import { boxFaces, dot, type Point3, plus } from './solids.ts';

export function cross(a: Point3, b: Point3): Point3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** A corner that stood twice in a face would leave it without a normal. */
function distinct(corners: Point3[]): Point3[] {
  const same = (a: Point3, b: Point3): boolean => Math.hypot(...plus(a, b, -1)) < 1e-6;
  return corners.filter((corner, index) => corners.findIndex((other) => same(corner, other)) === index);
}

/** What a cut leaves of a convex solid's faces, with a new face across the cut. */
function cutFaces(faces: Point3[][], [nx, ny, nz, distance]: Cut): Point3[][] {
  const normal: Point3 = [nx, ny, nz];
  const beyond = (point: Point3): number => dot(point, normal) - distance;
  const kept = faces.map((face) =>
    face.flatMap((corner, index) => {
      const next = face[(index + 1) % face.length] as Point3;
      const [here, there] = [beyond(corner), beyond(next)];
      const crossing = here * there < 0 ? [plus(corner, plus(next, corner, -1), here / (here - there))] : [];
      return here <= 0 ? [corner, ...crossing] : crossing;
    }),
  );
  const rim = distinct(kept.flat().filter((corner) => Math.abs(beyond(corner)) < 1e-6));
  const middle = rim.reduce((sum, corner) => plus(sum, corner, 1 / rim.length), [0, 0, 0]);
  const first = plus(rim[0] ?? middle, middle, -1);
  const bearing = (corner: Point3): number => {
    const spoke = plus(corner, middle, -1);
    return Math.atan2(dot(cross(first, spoke), normal), dot(first, spoke));
  };
  return [...kept.map(distinct), rim.sort((a, b) => bearing(a) - bearing(b))].filter((face) => face.length > 2);
}

/** Each wound anticlockwise as seen from outside. */
export function brushFaces({ box, cut = [] }: Brush): Point3[][] {
  return cut.reduce(cutFaces, boxFaces(...box));
}
