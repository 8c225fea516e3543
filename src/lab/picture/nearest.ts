import type { Brush, Triple } from '../../movement/run.ts';

const MOST_BRUSHES_DRAWN = 200;
/** This is enough for one brush of 2,000 planes, or for 400 of 20. */
const MOST_PLANE_TESTS = 5_000_000;

/** Estimates the work of drawing a brush: each plane is tried against the other planes' faces, and adds its own. */
function planeTestsFor({ cut = [] }: Brush): number {
  return cut.length * (cut.length + 500);
}

/** Keeps the brushes nearest the player, in their own order, when there are too many brushes or planes to draw. */
export function nearest(brushes: Brush[], [x, y, z]: Triple): Brush[] {
  const distances = Float64Array.from(brushes, ({ box: [mins, maxs] }) =>
    Math.max(mins[0] - x, x - maxs[0], mins[1] - y, y - maxs[1], mins[2] - z, z - maxs[2]),
  );
  const furthest = distances.toSorted()[MOST_BRUSHES_DRAWN] ?? Infinity;
  const near = brushes.filter((_, index) => (distances[index] as number) <= furthest).slice(0, 2 * MOST_BRUSHES_DRAWN);
  let left = MOST_PLANE_TESTS;
  return near.filter((brush) => {
    if (planeTestsFor(brush) > left) return false;
    left -= planeTestsFor(brush);
    return true;
  });
}
