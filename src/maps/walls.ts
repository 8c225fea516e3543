import type { Brush, Cut, Triple } from '../movement/run.ts';
import { Vector } from '../movement/vector.ts';
import { Bounds } from '../movement/world/bounds.ts';
import { SOLID } from './map.ts';
import { beyond, boxPlanes, facesBehind, rounded } from './polygons.ts';
import type { MapWorld } from './world/map-world.ts';
import type { Piece } from './world/piece.ts';

type Box = Brush['box'];
type Faces = ReturnType<typeof facesBehind>;

const AXES = [0, 1, 2] as const;
/** A plane must take off more than this to cut a cell. */
const SLIVER = 0.01;
/** Only a damaged map, or a box as large as a map, is cut this often. */
const MOST_CUTS = 4000;

function perAxis(value: (axis: 0 | 1 | 2) => number): Triple {
  return [value(0), value(1), value(2)];
}

function brushOf(faces: Faces): Brush {
  const corners = faces.flatMap((face) => face.corners);
  const extreme = (pick: typeof Math.min): Triple =>
    perAxis((axis) => rounded(pick(...corners.map((corner) => corner[axis])), 3));
  const cut = faces
    .map(({ plane: [x, y, z, distance] }): Cut => [rounded(x, 6), rounded(y, 6), rounded(z, 6), rounded(distance, 3)])
    .filter((plane) => AXES.filter((axis) => plane[axis] !== 0).length > 1);
  return { box: [extreme(Math.min), extreme(Math.max)], ...(cut.length > 0 && { cut }) };
}

/** The solid leaves of a piece's point tree, each cut down to a box. */
function solidCells(piece: Piece, box: Box, budget: { cuts: number }): Brush[] {
  const { planes, nodes, root } = piece.model.point;

  function planeOf(node: number): Cut {
    const at = 4 * (nodes[3 * node] as number);
    const [x = 0, y = 0, z = 0, distance = 0] = planes.subarray(at, at + 4);
    const normal = piece.turn(new Vector().set(x, y, z));
    return [normal.x, normal.y, normal.z, distance + normal.dot(piece.origin)];
  }

  function cellsUnder(child: number, faces: Faces): Brush[] {
    if (child < 0) return child === SOLID && faces.length > 3 ? [brushOf(faces)] : [];
    const plane = planeOf(child);
    const [front, back] = [nodes[3 * child + 1] as number, nodes[3 * child + 2] as number];
    const distances = faces.flatMap(({ corners }) => corners.map((corner) => beyond(plane, corner)));
    if (distances.every((distance) => distance > -SLIVER)) return cellsUnder(front, faces);
    if (distances.every((distance) => distance < SLIVER)) return cellsUnder(back, faces);
    if (budget.cuts-- <= 0) return [];
    const behind = (cut: Cut): Faces => facesBehind([...faces.map((face) => face.plane), cut]);
    const reversed: Cut = [-plane[0], -plane[1], -plane[2], -plane[3]];
    return [...cellsUnder(front, behind(reversed)), ...cellsUnder(back, behind(plane))];
  }

  return cellsUnder(root, facesBehind(boxPlanes(...box)));
}

/** Two brushes as one, if they have the same cuts and their boxes lie end to end. */
function joined(a: Brush, b: Brush): Brush | undefined {
  const unlike = AXES.filter((axis) => a.box[0][axis] !== b.box[0][axis] || a.box[1][axis] !== b.box[1][axis]);
  const [axis = 0] = unlike;
  if (unlike.length > 1 || a.box[0][axis] > b.box[1][axis] || b.box[0][axis] > a.box[1][axis]) return undefined;
  if (String(a.cut) !== String(b.cut)) return undefined;
  const mins = perAxis((each) => Math.min(a.box[0][each], b.box[0][each]));
  return { ...a, box: [mins, perAxis((each) => Math.max(a.box[1][each], b.box[1][each]))] };
}

/** A compiler chops one wall into many leaves, and a drawing would show every seam. */
function addJoining(brushes: Brush[], brush: Brush): Brush[] {
  for (const [index, other] of brushes.entries()) {
    const both = joined(other, brush);
    if (both) return addJoining(brushes.toSpliced(index, 1), both);
  }
  return [...brushes, brush];
}

/** The visible walls and the ladders inside a box, as a run's brushes. They are for drawing: replay on the map itself. */
export function wallsIn(world: MapWorld, box: Box): Brush[] {
  const bounds = new Bounds().read(...box);
  const budget = { cuts: MOST_CUTS };
  const brushesOf = (pieces: readonly Piece[]): Brush[] =>
    pieces.flatMap((piece) => solidCells(piece, box, budget)).reduce(addJoining, []);
  const isNear = (piece: Piece): boolean => piece.bounds.touches(bounds);
  return [
    ...brushesOf([world.terrain, ...world.solids.filter(isNear)]),
    ...brushesOf(world.ladders.filter(isNear)).map((brush): Brush => ({ ...brush, kind: 'ladder' })),
  ];
}

/** The walls beside and below a path of a player's origins. The box ends at head height, so no roof hides the path. */
export function wallsAlong(world: MapWorld, origins: readonly Triple[], margin = 96): Brush[] {
  const extreme = (pick: typeof Math.min, axis: 0 | 1 | 2): number =>
    Math.round(origins.map((origin) => origin[axis]).reduce((a, b) => pick(a, b)));
  const mins = perAxis((axis) => extreme(Math.min, axis) - margin - (axis === 2 ? 36 : 0));
  return wallsIn(world, [mins, perAxis((axis) => extreme(Math.max, axis) + (axis === 2 ? 16 : margin))]);
}
