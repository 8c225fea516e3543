import type { Brush, Cut, Triple } from '../../movement/run.ts';
import { EMPTY, SOLID, WATER } from '../map.ts';
import { boxPlanes, facesBehind } from '../polygons.ts';
import { HEADER_BYTES, LUMP_NAMES, type LumpName } from '../read/lumps.ts';

export interface MapSource {
  world: readonly Brush[];
  /** An entity with brushes gets a model. */
  entities?: readonly { keys: Record<string, string>; brushes?: readonly Brush[] }[];
  /** How much farther the slopes are pushed out for the ducked hull, as real compilers do. */
  duckedSlopeError?: number;
}

type Solid = { planes: Cut[]; contents: number };

const LEAVES = [SOLID, EMPTY, WATER];
const FAR = 16_384;

const int16 = (...values: number[]): number[] => [...new Uint8Array(Int16Array.from(values).buffer)];
const int32 = (...values: number[]): number[] => [...new Uint8Array(Int32Array.from(values).buffer)];
const float = (...values: number[]): number[] => [...new Uint8Array(Float32Array.from(values).buffer)];
const text = (value: string): number[] => [...new TextEncoder().encode(value)];
const zeros = (count: number): number[] => new Array(count).fill(0);

function planesOf({ box, cut = [] }: Brush): Cut[] {
  return [...boxPlanes(...box), ...cut];
}

/** A small map compiler for tests. Every face has one texture, and light that brightens along its first axis. */
export function writeMap({ world, entities = [], duckedSlopeError = 0 }: MapSource): Uint8Array {
  const lumps = Object.fromEntries(LUMP_NAMES.map((name) => [name, [] as number[][]])) as Record<LumpName, number[][]>;
  const add = (name: LumpName, ...fields: number[][]): number => lumps[name].push(fields.flat()) - 1;
  const addPlane = (plane: Cut): number => add('planes', float(...plane), int32(0));
  let lightBytes = 0;

  function addTree(name: 'nodes' | 'clip nodes', solids: Solid[], cell: Cut[]): number {
    const hasRoom = (planes: Cut[]): boolean =>
      facesBehind([...cell, ...planes].map(([x, y, z, distance]) => [x, y, z, distance - 0.001])).length > 3;
    const inside = solids.filter(({ planes }) => hasRoom(planes));
    const plane = inside[0]?.planes.find(([x, y, z, distance]) => hasRoom([[-x, -y, -z, -distance]]));
    const contents = inside[0]?.contents ?? EMPTY;
    if (!plane) return name === 'nodes' ? -1 - LEAVES.indexOf(contents) : contents;
    const front = addTree(name, inside, [...cell, [-plane[0], -plane[1], -plane[2], -plane[3]]]);
    const back = addTree(name, inside, [...cell, plane]);
    return add(name, int32(addPlane(plane)), int16(front, back), zeros(name === 'nodes' ? 16 : 0));
  }

  function addHull(brushes: readonly Brush[], side: number, height: number, slopeError = 0): number {
    const grown = ([x, y, z, distance]: Cut): Cut => {
      const error = z > 0 && z < 1 ? slopeError : 0;
      return [x, y, z, distance + side * (Math.abs(x) + Math.abs(y)) + height * Math.abs(z) + error];
    };
    const solids = brushes
      .filter(({ kind }) => side === 0 || kind !== 'water')
      .map((brush) => ({ planes: planesOf(brush).map(grown), contents: brush.kind === 'water' ? WATER : SOLID }));
    return addTree(side === 0 ? 'nodes' : 'clip nodes', solids, boxPlanes([-FAR, -FAR, -FAR], [FAR, FAR, FAR]));
  }

  function addFace(plane: Cut, corners: Triple[]): void {
    const sizes = plane.slice(0, 3).map(Math.abs);
    const axes = [0, 1, 2].filter((axis) => axis !== sizes.indexOf(Math.max(...sizes)));
    // The texture is stretched 16 times, so that a large face has few light samples.
    const mapping = axes.flatMap((axis) => [0, 1, 2, 3].map((each) => (each === axis ? 1 / 16 : 0)));
    const [width = 1, height = 1] = axes.map((axis) => {
      const places = corners.map((corner) => Math.fround(corner[axis] as number) / 256);
      return Math.ceil(Math.max(...places)) - Math.floor(Math.min(...places)) + 1;
    });
    const vertices = corners.map((corner) => add('vertices', float(...corner)));
    const edges = vertices.map((vertex, index) => add('edges', int16(vertex, vertices[index + 1] ?? vertices[0] ?? 0)));
    const [firstEdge = 0] = edges.map((edge) => add('face edges', int32(edge)));
    const textureAxes = add('texture axes', float(...mapping), int32(0, 0));
    const styles = [0, 255, 255, 255];
    add(
      'faces',
      int16(addPlane(plane), 0),
      int32(firstEdge),
      int16(edges.length, textureAxes),
      styles,
      int32(lightBytes),
    );
    add(
      'light',
      zeros(3 * width * height).map((_, at) => Math.min(255, 100 + 10 * (Math.floor(at / 3) % width))),
    );
    lightBytes += 3 * width * height;
  }

  function addModel(brushes: readonly Brush[]): number {
    const extreme = (pick: typeof Math.min, end: 0 | 1): number[] =>
      [0, 1, 2].map((axis) => pick(...brushes.map(({ box }) => box[end][axis] as number)));
    const firstFace = lumps.faces.length;
    for (const { plane, corners } of brushes.flatMap((brush) => facesBehind(planesOf(brush)))) addFace(plane, corners);
    const roots = [addHull(brushes, 0, 0), addHull(brushes, 16, 36), EMPTY, addHull(brushes, 16, 18, duckedSlopeError)];
    const box = float(...extreme(Math.min, 0), ...extreme(Math.max, 1), 0, 0, 0);
    return add('models', box, int32(...roots, 0, firstFace, lumps.faces.length - firstFace));
  }

  for (const contents of LEAVES) add('leaves', int32(contents), zeros(24));
  add('textures', int32(1, 8), text('wall'.padEnd(16, '\0')), int32(64, 64, 0, 0, 0, 0));
  addModel(world);
  for (const { keys, brushes } of [{ keys: { classname: 'worldspawn' } }, ...entities]) {
    const pairs = Object.entries({ ...keys, ...(brushes && { model: `*${addModel(brushes)}` }) });
    add('entities', text(`{\n${pairs.map(([key, value]) => `"${key}" "${value}"\n`).join('')}}\n`));
  }

  const bodies = LUMP_NAMES.map((name) => lumps[name].flat());
  const header = bodies.flatMap(({ length }, index) => [HEADER_BYTES + bodies.slice(0, index).flat().length, length]);
  return Uint8Array.from([int32(30, ...header), ...bodies].flat());
}
