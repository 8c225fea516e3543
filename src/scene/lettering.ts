import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';
import type { Point3 } from '../drawing/solids.ts';

/** Writing on a surface, for a reader who looks along +x. */
export interface Lettering {
  text: string;
  /** Its middle. */
  at: Point3;
  /** The height of a line, in game units. */
  size: number;
  /** A longer line is made smaller, to fit. */
  width?: number;
  /** It lies on a floor instead of standing on a wall. */
  flat?: boolean;
}

const LINE_PIXELS = 96;
/** Keeps the writing clear of its surface, and of any paint on it. */
const LIFT = 1.2;
/** As on a road, writing on a floor is drawn long, to be read from a low angle. */
const FLOOR_STRETCH = 1.5;

/** `font` is a CSS font family that has already loaded. */
export function letteringMesh(
  { text, at, size, width = Infinity, flat }: Lettering,
  colour: string,
  font: string,
): Mesh {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const style = {
    font: `700 ${LINE_PIXELS * 0.8}px ${font}`,
    fillStyle: colour,
    textAlign: 'center',
    textBaseline: 'middle',
  };
  canvas.width = Math.ceil(Object.assign(pen, style).measureText(text).width) + 8;
  canvas.height = LINE_PIXELS;
  // Resizing a canvas resets its pen.
  Object.assign(pen, style).fillText(text, canvas.width / 2, LINE_PIXELS * 0.54);

  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
  const scale = Math.min(size / canvas.height, width / canvas.width);
  const geometry = new PlaneGeometry(canvas.width * scale, canvas.height * scale);
  if (flat) geometry.scale(1, FLOOR_STRETCH, 1);
  else geometry.rotateX(Math.PI / 2);
  geometry.rotateZ(-Math.PI / 2);
  const mesh = new Mesh(geometry, new MeshBasicMaterial({ map, transparent: true, depthWrite: false }));
  mesh.position.set(at[0] - (flat ? 0 : LIFT), at[1], at[2] + (flat ? LIFT : 0));
  return mesh;
}
