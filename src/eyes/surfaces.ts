import { brushFaces, cross } from '../drawing/brush-faces.ts';
import type { Tone } from '../drawing/palette.ts';
import { dot, type Point3, plus } from '../drawing/solids.ts';
import { SEE_THROUGH } from '../drawing/terrain.tsx';
import type { Brush } from '../movement/run.ts';
import type { Plane } from './lens.ts';

/** Triangles, each wound anticlockwise as seen from the open side. Without `indices`, every three corners are one. */
export interface TriangleMesh {
  /** The x, y and z of each corner in turn. */
  positions: ArrayLike<number>;
  indices?: ArrayLike<number>;
}

/** More world to draw, such as a real map: convex faces, wound as a mesh's triangles are, or a mesh. */
export type Geometry = readonly Point3[][] | TriangleMesh;

/** One convex face of the world, with what the painters ask of it on every frame. */
export interface Surface extends Plane {
  corners: Point3[];
  tone: Tone;
  /** The face is the skin of a volume, such as water, and can be seen through from both sides. */
  glass: boolean;
  /** The face's outline is drawn. Without one, a ledge seen from above is lost against the floor below it. */
  edged: boolean;
  area: number;
  /** A ball that holds the face. */
  centre: Point3;
  radius: number;
}

export function surfacesFrom(
  faces: readonly Point3[][],
  toneOf: (normal: Point3) => Tone,
  { glass = false, edged = false } = {},
): Surface[] {
  return faces.flatMap((corners) => {
    const first = corners[0] as Point3;
    // Every triangle of the fan is summed, as a map's faces often begin with three corners in a line.
    let across: Point3 = [0, 0, 0];
    for (let index = 2; index < corners.length; index++) {
      const [from, to] = [corners[index - 1], corners[index]] as [Point3, Point3];
      across = plus(across, cross(plus(from, first, -1), plus(to, first, -1)));
    }
    const area = Math.hypot(...across) / 2;
    if (!(area > 0)) return [];
    const normal = plus([0, 0, 0], across, 0.5 / area);
    const centre = corners.reduce((sum, corner) => plus(sum, corner, 1 / corners.length), [0, 0, 0]);
    const radius = Math.max(...corners.map((corner) => Math.hypot(...plus(corner, centre, -1))));
    return { corners, normal, offset: dot(normal, first), tone: toneOf(normal), glass, edged, area, centre, radius };
  });
}

function facesOf(geometry: Geometry): readonly Point3[][] {
  if (!('positions' in geometry)) return geometry;
  const { positions, indices } = geometry;
  const cornerAt = (index: number): Point3 => {
    const at = 3 * (indices?.[index] ?? index);
    return [positions[at], positions[at + 1], positions[at + 2]] as Point3;
  };
  const length = Math.floor((indices?.length ?? positions.length / 3) / 3);
  return Array.from({ length }, (_, triangle) => [0, 1, 2].map((corner) => cornerAt(3 * triangle + corner)));
}

/** What is too steep to stand on differs in colour from what is not. */
function solidTone([, , up]: Point3): Tone {
  return up >= 0.7 ? 'ground' : 'wall';
}

const made = new WeakMap<Brush | Geometry, Surface[]>();

/** The same brush or geometry always gives the same list, by which a painter knows that nothing has changed. */
export function surfacesOf(source: Brush | Geometry): Surface[] {
  let surfaces = made.get(source);
  if (surfaces) return surfaces;
  if ('box' in source) {
    const tone = SEE_THROUGH[source.kind ?? ''];
    surfaces = surfacesFrom(brushFaces(source), (normal) => tone ?? solidTone(normal), { glass: !!tone, edged: true });
  } else {
    surfaces = surfacesFrom(facesOf(source), solidTone);
  }
  made.set(source, surfaces);
  return surfaces;
}
