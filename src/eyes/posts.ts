import type { Capsule, Point3 } from '../drawing/solids.ts';
import type { Brush } from '../movement/run.ts';

/** Posts stand in the middle of each square of this size, on open floors. */
const SPACING = 256;
const CLEARANCE = 56;
const SQUARES_IN_SIGHT = 7;
/** A floor is open if it is this long and this wide. */
const OPEN_FLOOR = 1024;
/** A world with more brushes than this gets no posts, since it has landmarks of its own. */
const MOST_BRUSHES = 64;

const keyOf = (column: number, row: number): number => column * 2 ** 20 + row;
const middleOf = (square: number): number => (square + 0.5) * SPACING;

/** Identifies the post that a player at this place would brush against, if there is one. */
export function postNear(x: number, y: number): number | undefined {
  const [column, row] = [Math.floor(x / SPACING), Math.floor(y / SPACING)];
  return Math.hypot(x - middleOf(column), y - middleOf(row)) < CLEARANCE ? keyOf(column, row) : undefined;
}

function isOpenFloor({ box: [mins, maxs], cut = [], kind = 'solid' }: Brush): boolean {
  const wide = Math.min(maxs[0] - mins[0], maxs[1] - mins[1]) >= OPEN_FLOOR;
  return wide && cut.length === 0 && (kind === 'solid' || kind === 'slick');
}

/** The lowest open floor at a place that has `height` of room above it. */
function floorAt(world: readonly Brush[], x: number, y: number, height: number): number | undefined {
  const column = world.filter(({ box: [mins, maxs] }) => x > mins[0] && x < maxs[0] && y > mins[1] && y < maxs[1]);
  const hasRoom = (top: number): boolean => column.every(({ box }) => box[1][2] <= top || box[0][2] > top + height);
  const tops = column.filter(isOpenFloor).map(({ box }) => box[1][2]);
  return tops.filter(hasRoom).sort((a, b) => a - b)[0];
}

/**
 * A bare floor shows little of speed and nothing of height, so it is given posts, which are no part of the run.
 * Their heads are at eye level: they line up on the horizon until the player jumps or ducks.
 */
export function postsAround(eye: Point3, world: readonly Brush[], height: number, inTheWay: Set<number>): Capsule[] {
  if (world.length > MOST_BRUSHES) return [];
  const posts: Capsule[] = [];
  for (let across = -SQUARES_IN_SIGHT; across <= SQUARES_IN_SIGHT; across++) {
    for (let along = -SQUARES_IN_SIGHT; along <= SQUARES_IN_SIGHT; along++) {
      const [column, row] = [Math.floor(eye[0] / SPACING) + across, Math.floor(eye[1] / SPACING) + along];
      const [x, y] = [middleOf(column), middleOf(row)];
      // Far posts thin away to nothing, so that none is seen to appear.
      const girth = Math.min(1, (SQUARES_IN_SIGHT - Math.hypot(x - eye[0], y - eye[1]) / SPACING) / 3);
      const floor = girth <= 0 || inTheWay.has(keyOf(column, row)) ? undefined : floorAt(world, x, y, height);
      if (floor === undefined) continue;
      const head: Point3 = [x, y, floor + height];
      posts.push(
        { from: [x, y, floor], to: head, radius: 1.1 * girth, tone: 'muted' },
        { from: head, to: head, radius: 3.6 * girth, tone: 'standing' },
      );
    }
  }
  return posts;
}
