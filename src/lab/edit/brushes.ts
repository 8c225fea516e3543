import type { Brush, BrushKind, Cut, Triple } from '../../movement/run.ts';
import { type Bounds, boundsOf, sizeOf, tidy, triple } from '../bounds.ts';

/** Brushes that are edited as one: a single brush, or a flight of stairs. */
export interface Piece {
  index: number;
  count: number;
}

export function brushesOf(world: readonly Brush[], { index, count }: Piece): Brush[] {
  return world.slice(index, index + count);
}

export function pieceBounds(world: readonly Brush[], piece: Piece): Bounds {
  return boundsOf(brushesOf(world, piece).map(({ box }) => box));
}

/** A run file has no stairs, so they are told by their shape: equal treads side by side, each higher than the last. */
function isNextStep(lower: Brush | undefined, upper: Brush | undefined): boolean {
  if (!lower || !upper || lower.cut || upper.cut || lower.kind !== upper.kind) return false;
  const [a, b] = [lower.box, upper.box];
  const near = (x: number, y: number): boolean => Math.abs(x - y) < 1e-6;
  const follows = (along: 0 | 1, across: 0 | 1): boolean =>
    (near(a[1][along], b[0][along]) || near(a[0][along], b[1][along])) &&
    near(a[1][along] - a[0][along], b[1][along] - b[0][along]) &&
    near(a[0][across], b[0][across]) &&
    near(a[1][across], b[1][across]);
  return near(a[0][2], b[0][2]) && b[1][2] > a[1][2] && (follows(0, 1) || follows(1, 0));
}

export function pieceAt(world: readonly Brush[], index: number): Piece {
  let [first, last] = [index, index];
  while (isNextStep(world[first - 1], world[first])) first--;
  while (isNextStep(world[last], world[last + 1])) last++;
  return { index: first, count: last - first + 1 };
}

export function replacePiece(world: readonly Brush[], { index, count }: Piece, brushes: readonly Brush[]): Brush[] {
  return world.slice(0, index).concat(brushes, world.slice(index + count));
}

/** Moves and stretches brushes so that `from` becomes `to`. A ramp's slope follows. */
export function reshape(brushes: readonly Brush[], from: Bounds, to: Bounds): Brush[] {
  const [before, after] = [sizeOf(from), sizeOf(to)];
  const stretch = triple((axis) => (before[axis] === 0 ? 1 : after[axis] / before[axis]));
  const place = (point: Triple, end: 0 | 1): Triple =>
    triple((axis) =>
      point[axis] === from[end][axis]
        ? to[end][axis]
        : tidy(to[0][axis] + (point[axis] - from[0][axis]) * stretch[axis]),
    );
  function plane(cut: Cut): Cut {
    const normal = triple((axis) => cut[axis] / stretch[axis]);
    const shift = triple((axis) => normal[axis] * to[0][axis] - cut[axis] * from[0][axis]);
    const length = Math.hypot(...normal) / Math.hypot(cut[0], cut[1], cut[2]);
    return [...triple((axis) => normal[axis] / length), (cut[3] + shift[0] + shift[1] + shift[2]) / length];
  }
  return brushes.map((brush) => ({
    ...brush,
    box: [place(brush.box[0], 0), place(brush.box[1], 1)],
    ...(brush.cut && { cut: brush.cut.map(plane) }),
  }));
}

/** Turns brushes a quarter turn to the left about their middle. */
export function turned(brushes: readonly Brush[]): Brush[] {
  const [mins, maxs] = boundsOf(brushes.map(({ box }) => box));
  const [x, y] = [(mins[0] + maxs[0]) / 2, (mins[1] + maxs[1]) / 2];
  const place = (point: Triple): Triple => [tidy(x + y - point[1]), tidy(y - x + point[0]), point[2]];
  const plane = ([nx, ny, nz, d]: Cut): Cut => [0 - ny, nx, nz, d - ny * (x + y) + nx * (y - x)];
  return brushes.map((brush) => ({
    ...brush,
    box: boundsOf([
      [place(brush.box[0]), place(brush.box[1])],
      [place(brush.box[1]), place(brush.box[0])],
    ]),
    ...(brush.cut && { cut: brush.cut.map(plane) }),
    ...(brush.velocity && { velocity: [0 - brush.velocity[1], brush.velocity[0], brush.velocity[2]] }),
  }));
}

/** Adds the fields that the kind needs, and drops those that it cannot have. */
export function withKind({ box, cut }: Brush, kind: BrushKind): Brush {
  if (kind === 'jumppad' || kind === 'teleporter') {
    return { box, kind, target: [box[1][0] + 128, (box[0][1] + box[1][1]) / 2, box[1][2] + 128] };
  }
  if (kind === 'push') return { box, ...(cut && { cut }), kind, velocity: [600, 0, 0] };
  return { box, ...(cut && { cut }), ...(kind !== 'solid' && { kind }), ...(kind === 'mover' && { travel: 128 }) };
}
