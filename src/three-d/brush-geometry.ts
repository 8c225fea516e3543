import { BufferGeometry, type Color, Float32BufferAttribute } from 'three';
import { brushFaces, cross } from '../drawing/brush-faces.ts';
import { type Point3, plus } from '../drawing/solids.ts';
import type { Brush } from '../movement/run.ts';

/** The length in game units of one repeat of a surface's texture. */
export const TILE = 128;
/** How bright a wall is at its foot, where little of the sky reaches it. */
const FOOT_LIGHT = 0.8;

export function brushGeometry(parts: readonly { brush: Brush; color: Color }[]): BufferGeometry {
  return faceGeometry(parts.map(({ brush, color }) => ({ faces: brushFaces(brush), color, foot: brush.box[0][2] })));
}

interface PaintedFaces {
  /** Convex, and wound anticlockwise as seen from outside. */
  faces: Point3[][];
  color: Color;
  /** Walls darken towards this height. */
  foot?: number;
}

/** Faces as one geometry. Textures are laid out in world units, so that a grid measures the same everywhere. */
export function faceGeometry(parts: readonly PaintedFaces[]): BufferGeometry {
  const [positions, colours, uvs]: [number[], number[], number[]] = [[], [], []];
  for (const { faces, color, foot = -Infinity } of parts) {
    for (const face of faces) {
      for (let corner = 2; corner < face.length; corner++) {
        const triangle = [face[0], face[corner - 1], face[corner]] as [Point3, Point3, Point3];
        const normal = cross(plus(triangle[1], triangle[0], -1), plus(triangle[2], triangle[0], -1)).map(Math.abs);
        const facing = normal.indexOf(Math.max(...normal));
        for (const [x, y, z] of triangle) {
          const light = facing !== 2 && z < foot + 1e-6 ? FOOT_LIGHT : 1;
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
