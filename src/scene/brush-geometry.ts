import { BufferGeometry, type Color, Float32BufferAttribute } from 'three';
import { boxFaces, dot, type Point3, plus } from '../drawing/solids.ts';
import type { Brush, Cut } from '../movement/run.ts';

/** The length in game units of one repeat of a surface's texture. */
export const TILE = 128;
/** How bright a wall is at its foot, where little of the sky reaches it. */
const FOOT_LIGHT = 0.8;

function cross(a: Point3, b: Point3): Point3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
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
  const rim = kept.flat().filter((corner) => Math.abs(beyond(corner)) < 1e-6);
  const middle = rim.reduce((sum, corner) => plus(sum, corner, 1 / rim.length), [0, 0, 0]);
  const first = plus(rim[0] ?? middle, middle, -1);
  const bearing = (corner: Point3): number => {
    const spoke = plus(corner, middle, -1);
    return Math.atan2(dot(cross(first, spoke), normal), dot(first, spoke));
  };
  return [...kept, rim.sort((a, b) => bearing(a) - bearing(b))].filter((face) => face.length > 2);
}

/** Each wound anticlockwise as seen from outside. */
export function brushFaces({ box, cut = [] }: Brush): Point3[][] {
  return cut.reduce(cutFaces, boxFaces(...box));
}

/** Brushes as one geometry. Textures are laid out in world units, so that a grid measures the same everywhere. */
export function brushGeometry(parts: readonly { brush: Brush; color: Color }[]): BufferGeometry {
  const [positions, colours, uvs]: [number[], number[], number[]] = [[], [], []];
  for (const { brush, color } of parts) {
    for (const face of brushFaces(brush)) {
      for (let corner = 2; corner < face.length; corner++) {
        const triangle = [face[0], face[corner - 1], face[corner]] as [Point3, Point3, Point3];
        const normal = cross(plus(triangle[1], triangle[0], -1), plus(triangle[2], triangle[0], -1)).map(Math.abs);
        const facing = normal.indexOf(Math.max(...normal));
        if (Math.hypot(...normal) < 1e-6) continue;
        for (const [x, y, z] of triangle) {
          const light = facing !== 2 && z < brush.box[0][2] + 1e-6 ? FOOT_LIGHT : 1;
          positions.push(x, y, z);
          colours.push(color.r * light, color.g * light, color.b * light);
          uvs.push((facing === 0 ? y : x) / TILE, (facing === 2 ? y : z) / TILE);
        }
      }
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colours, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2));
  geometry.computeVertexNormals();
  return geometry;
}
