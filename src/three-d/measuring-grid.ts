import { CanvasTexture, DoubleSide, MeshLambertMaterial, RepeatWrapping, SRGBColorSpace } from 'three';
import { TILE } from './brush-geometry.ts';

const PIXELS_PER_UNIT = 4;
/** Spacing and width in game units, and how much of the light a line takes. */
const RULINGS = [
  { spacing: 16, width: 0.5, shade: 0.1 },
  { spacing: 64, width: 1, shade: 0.14 },
];

/** Settings for a material that is seen through. In two passes, three.js would look up its shader twice a frame. */
export const GLASS = {
  vertexColors: true,
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
};

/** A surface in its vertices' colours, ruled every 16 units and chequered every 64. `contrast` deepens the lines. */
export function measuringGrid(contrast = 1): MeshLambertMaterial {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = TILE * PIXELS_PER_UNIT;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, TILE, TILE);
  pen.fillStyle = '#000';
  pen.globalAlpha = 0.03 * contrast;
  for (const corner of [0, TILE / 2]) pen.fillRect(corner, corner, TILE / 2, TILE / 2);
  for (const { spacing, width, shade } of RULINGS) {
    pen.globalAlpha = shade * contrast;
    for (let at = -width / 2; at < TILE; at += spacing) {
      pen.fillRect(at, 0, width, TILE);
      pen.fillRect(0, at, TILE, width);
    }
  }
  const repeated = { wrapS: RepeatWrapping, wrapT: RepeatWrapping, colorSpace: SRGBColorSpace, anisotropy: 8 };
  return new MeshLambertMaterial({ vertexColors: true, map: Object.assign(new CanvasTexture(canvas), repeated) });
}
