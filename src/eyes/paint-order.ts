import { type Capsule, type Point3, plus } from '../drawing/solids.ts';
import { clipped, heightOver, type Lens, type Plane } from './lens.ts';
import type { Sight } from './sight.ts';
import type { Surface } from './surfaces.ts';

/** A part of a surface that is in the picture. */
export interface Patch {
  surface: Surface;
  corners: Point3[];
}

/** SVG paints at most this many faces, and picks those that look largest. */
const MOST_PATCHES = 400;
const DIVIDERS_TRIED = 7;
const ON_PLANE = 0.01;

function apparentSize({ area, centre, radius }: Surface, { eye }: Lens): number {
  const distance = Math.hypot(centre[0] - eye[0], centre[1] - eye[1], centre[2] - eye[2]);
  return area / Math.max(16, distance - radius) ** 2;
}

function patchesIn({ lens, still, moving }: Sight): Patch[] {
  const seen: { surface: Surface; size: number }[] = [];
  for (const surfaces of [...still, moving]) {
    for (const surface of surfaces) {
      const facing = surface.glass || heightOver(surface, lens.eye) > 0;
      if (facing && lens.sees(surface.centre, surface.radius))
        seen.push({ surface, size: apparentSize(surface, lens) });
    }
  }
  const patches: Patch[] = [];
  for (const { surface } of seen.sort((a, b) => b.size - a.size)) {
    const corners = lens.bounds.reduce((left, plane) => clipped(left, plane), surface.corners);
    if (corners.length > 2 && patches.push({ surface, corners }) === MOST_PATCHES) break;
  }
  return patches;
}

function reaches({ corners }: Patch, plane: Plane, side: number): boolean {
  return corners.some((corner) => side * heightOver(plane, corner) > ON_PLANE);
}

/**
 * Tries a few patches, and picks the one whose plane cuts the fewest others. A bad choice cuts a staircase into scraps.
 */
function dividerOf(patches: Patch[]): Patch | undefined {
  const stride = Math.ceil(patches.length / DIVIDERS_TRIED);
  let [best, fewest] = [patches[0], Infinity];
  for (let index = 0; index < patches.length && fewest > 0; index += stride) {
    const { surface } = patches[index] as Patch;
    const cuts = patches.filter((patch) => reaches(patch, surface, 1) && reaches(patch, surface, -1)).length;
    if (cuts < fewest) [best, fewest] = [patches[index], cuts];
  }
  return best;
}

/**
 * One patch's plane divides the rest into those behind it and those before it, and cuts any that cross it.
 * Sorting by distance would not do: a long floor is both nearer and further than a box that stands on it.
 */
function ordered(patches: Patch[], marks: Capsule[], eye: Point3, order: (Patch | Capsule)[]): void {
  const divider = dividerOf(patches);
  if (!divider) {
    order.push(...marks);
    return;
  }
  const plane = divider.surface;
  const side = heightOver(plane, eye) > 0 ? 1 : -1;
  const [far, level, near]: [Patch[], Patch[], Patch[]] = [[], [divider], []];
  for (const patch of patches) {
    if (patch === divider) continue;
    const { surface, corners } = patch;
    const [before, behind] = [reaches(patch, plane, side), reaches(patch, plane, -side)];
    if (before && behind) {
      near.push({ surface, corners: clipped(corners, plane, side) });
      far.push({ surface, corners: clipped(corners, plane, side === 1 ? -1 : 1) });
    } else (before ? near : behind ? far : level).push(patch);
  }
  const isNear = ({ from, to }: Capsule): boolean => side * (heightOver(plane, from) + heightOver(plane, to)) > 0;
  ordered(
    far,
    marks.filter((mark) => !isNear(mark)),
    eye,
    order,
  );
  order.push(...level.sort((a, b) => Number(a.surface.glass) - Number(b.surface.glass)));
  ordered(near, marks.filter(isNear), eye, order);
}

/** Brushes often overlap, as a staircase's do, and a patch that lies within another brush is never seen. */
function isBuried({ surface, corners }: Patch, brushes: Surface[][]): boolean {
  const lifted = corners.map((corner) => plus(corner, surface.normal, 4 * ON_PLANE));
  return brushes.some((faces) =>
    lifted.every((corner) => faces.every((face) => heightOver(face, corner) < 2 * ON_PLANE)),
  );
}

/** What is in the picture, from back to front. */
export function paintOrder(sight: Sight): (Patch | Capsule)[] {
  const { lens } = sight;
  const marks = sight.marks
    .filter(({ from, to }) => Math.min(lens.depthOf(from), lens.depthOf(to)) > 1)
    .filter(({ from, to, radius }) => lens.sees(to, radius + Math.hypot(...plus(to, from, -1))))
    .sort((a, b) => lens.depthOf(b.to) - lens.depthOf(a.to));
  const order: (Patch | Capsule)[] = [];
  const patches = patchesIn(sight);
  ordered(patches, marks, lens.eye, order);
  const seen = new Set(patches.map(({ surface }) => surface));
  const solids = sight.still.filter(
    (faces) => faces[0]?.edged && !faces[0].glass && faces.some((face) => seen.has(face)),
  );
  return order.filter((each) => !('surface' in each && isBuried(each, solids)));
}
