import type { Brush, BrushKind, Cut, Triple } from '../../movement/run.ts';

export type Bounds = Brush['box'];
export type Axis = 0 | 1 | 2;

/** Brushes that are edited as one: a single brush, or a flight of stairs. */
export interface Piece {
  index: number;
  count: number;
}

export function triple(valueOn: (axis: Axis) => number): Triple {
  return [valueOn(0), valueOn(1), valueOn(2)];
}

/** Without the noise that arithmetic leaves, and never −0. */
export function tidy(value: number): number {
  return Number(value.toFixed(9)) + 0;
}

export function sizeOf([mins, maxs]: Bounds): Triple {
  return triple((axis) => tidy(maxs[axis] - mins[axis]));
}

export function boundsOf(boxes: readonly Bounds[]): Bounds {
  return [
    triple((axis) => Math.min(...boxes.map(([mins]) => mins[axis]))),
    triple((axis) => Math.max(...boxes.map(([, maxs]) => maxs[axis]))),
  ];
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

/** A quarter turn to the left about the middle. */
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
  }));
}

/** Rises along x or along y, from the bottom of its box to the top. */
export function ramp(box: Bounds, along: 0 | 1 = 0): Brush {
  const size = sizeOf(box);
  const length = Math.hypot(size[along], size[2]);
  const [across, up] = [-size[2] / length, size[along] / length];
  return { box, cut: [[along ? 0 : across, along ? across : 0, up, across * box[0][along] + up * box[0][2]]] };
}

/** Equal steps that fill a box, rising along an axis or, with a `sign` of −1, against it. */
export function stairs([mins, maxs]: Bounds, steps: number, along: 0 | 1 = 0, sign = 1): Brush[] {
  const edge = (step: number): number =>
    tidy(mins[along] + (maxs[along] - mins[along]) * (sign > 0 ? step / steps : 1 - step / steps));
  return Array.from({ length: steps }, (_, step) => {
    const ends = [edge(step), edge(step + 1)];
    const top = tidy(mins[2] + ((maxs[2] - mins[2]) * (step + 1)) / steps);
    return {
      box: [
        triple((axis) => (axis === along ? Math.min(...ends) : mins[axis])),
        triple((axis) => (axis === along ? Math.max(...ends) : axis === 2 ? top : maxs[axis])),
      ],
    };
  });
}

/** The same flight of stairs in another number of steps. */
export function withSteps(flight: readonly Brush[], steps: number): Brush[] {
  const [first, second] = flight as [Brush, Brush];
  const along = first.box[0][0] === second.box[0][0] ? 1 : 0;
  const sign = Math.sign(second.box[0][along] - first.box[0][along]);
  return stairs(boundsOf(flight.map(({ box }) => box)), steps, along, sign).map(({ box }) => ({ ...first, box }));
}

/** Adds the fields that the kind needs, and drops those that it cannot have. */
export function withKind({ box, cut }: Brush, kind: BrushKind): Brush {
  if (kind === 'jumppad' || kind === 'teleporter') {
    return { box, kind, target: [box[1][0] + 128, (box[0][1] + box[1][1]) / 2, box[1][2] + 128] };
  }
  return { box, ...(cut && { cut }), ...(kind !== 'solid' && { kind }), ...(kind === 'mover' && { travel: 128 }) };
}
