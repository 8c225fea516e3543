import type { Cut, Triple } from '../movement/run.ts';
import { Vector } from '../movement/vector.ts';

/** This is wider than any map. */
const FAR = 2 ** 17;
const ON_PLANE = 1e-6;

/** Adding 0 turns −0 into 0, so that equal coordinates compare and print alike. */
export function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits)) + 0;
}

/** A huge square on a plane, wound clockwise as seen from its front. */
function squareOn([x, y, z, distance]: Cut): Triple[] {
  const normal = new Vector().set(x, y, z);
  const across = new Vector().cross(normal, Math.abs(z) < 0.9 ? { x: 0, y: 0, z: 1 } : { x: 1, y: 0, z: 0 });
  across.normalize();
  const along = new Vector().cross(across, normal);
  const corner = (a: number, b: number): Triple => {
    const point = new Vector()
      .addScaled(normal, distance / normal.dot(normal))
      .addScaled(across, a)
      .addScaled(along, b);
    return [point.x, point.y, point.z];
  };
  return [corner(FAR, 0), corner(0, FAR), corner(-FAR, 0), corner(0, -FAR)];
}

/** The six planes of a box, facing outwards. */
export function boxPlanes([minX, minY, minZ]: Triple, [maxX, maxY, maxZ]: Triple): Cut[] {
  return [
    [1, 0, 0, maxX],
    [-1, 0, 0, -minX],
    [0, 1, 0, maxY],
    [0, -1, 0, -minY],
    [0, 0, 1, maxZ],
    [0, 0, -1, -minZ],
  ];
}

/** How far a point lies in front of a plane. */
export function beyond([x, y, z, distance]: Cut, point: Triple): number {
  return x * point[0] + y * point[1] + z * point[2] - distance;
}

function keepBehind(corners: readonly Triple[], plane: Cut): Triple[] {
  return corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length] as Triple;
    const [here, there] = [beyond(plane, corner), beyond(plane, next)];
    const kept = here <= ON_PLANE ? [corner] : [];
    if (Math.min(here, there) >= -ON_PLANE || Math.max(here, there) <= ON_PLANE) return kept;
    const between = (axis: 0 | 1 | 2): number => corner[axis] + ((next[axis] - corner[axis]) * here) / (here - there);
    return [...kept, [between(0), between(1), between(2)]];
  });
}

/** The faces of the convex solid behind all these planes. A plane that does not shape it has none. */
export function facesBehind(planes: readonly Cut[]): { plane: Cut; corners: Triple[] }[] {
  return planes
    .map((plane) => ({ plane, corners: planes.filter((other) => other !== plane).reduce(keepBehind, squareOn(plane)) }))
    .filter(({ corners }) => corners.length > 2);
}
