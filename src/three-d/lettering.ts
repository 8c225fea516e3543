import { type BufferGeometry, CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Point3 } from '../drawing/solids.ts';

/** Writing on a surface, for a reader who looks along +x. */
export interface Lettering {
  text: string;
  /** The middle of the writing. */
  at: Point3;
  /** The height of a line, in game units. */
  size: number;
  /** A longer line is made smaller, to fit. */
  width?: number;
  /** The writing lies on a floor instead of standing on a wall. */
  flat?: boolean;
}

const LINE_PIXELS = 96;
const SHEET_WIDTH = 2048;
/** Keeps neighbours in the texture from bleeding into each other at a distance. */
const GUTTER = 16;
/** Keeps the writing clear of its surface, and of any paint on it. */
const LIFT = 1.2;
/** As on a road, writing on a floor is drawn long, to be read from a low angle. */
const FLOOR_STRETCH = 1.5;

/** Where a line is written in the texture, in pixels. */
interface Slot {
  x: number;
  y: number;
  width: number;
}

function packed(widths: number[]): Slot[] {
  let [x, y] = [0, 0];
  return widths.map((width) => {
    if (x + width > SHEET_WIDTH) [x, y] = [0, y + LINE_PIXELS + GUTTER];
    x += width + GUTTER;
    return { x: x - width - GUTTER, y, width };
  });
}

function quadOf({ at, size, width = Infinity, flat }: Lettering, slot: Slot, sheetHeight: number): BufferGeometry {
  const scale = Math.min(size / LINE_PIXELS, width / slot.width);
  const quad = new PlaneGeometry(slot.width * scale, LINE_PIXELS * scale);
  const uv = quad.getAttribute('uv');
  for (let corner = 0; corner < uv.count; corner++) {
    const [across, down] = [slot.x + uv.getX(corner) * slot.width, slot.y + (1 - uv.getY(corner)) * LINE_PIXELS];
    uv.setXY(corner, across / SHEET_WIDTH, 1 - down / sheetHeight);
  }
  if (flat) quad.scale(1, FLOOR_STRETCH, 1).translate(0, 0, LIFT);
  else quad.translate(0, 0, LIFT).rotateX(Math.PI / 2);
  return quad.rotateZ(-Math.PI / 2).translate(...at);
}

/** All the lines as one mesh with one texture. `font` is a CSS font family that has already loaded. */
export function letteringMesh(lines: readonly (Lettering & { colour: string })[], font: string): Mesh {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const style = { font: `700 ${LINE_PIXELS * 0.8}px ${font}`, textBaseline: 'middle' };
  Object.assign(pen, style);
  const slots = packed(lines.map(({ text }) => Math.min(SHEET_WIDTH, Math.ceil(pen.measureText(text).width))));
  canvas.width = SHEET_WIDTH;
  canvas.height = (slots.at(-1)?.y ?? 0) + LINE_PIXELS;
  // Resizing a canvas resets its pen.
  Object.assign(pen, style);
  const quads = lines.map((line, index) => {
    const slot = slots[index] as Slot;
    pen.fillStyle = line.colour;
    pen.fillText(line.text, slot.x, slot.y + LINE_PIXELS * 0.54, slot.width);
    return quadOf(line, slot, canvas.height);
  });
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
  return new Mesh(mergeGeometries(quads), new MeshBasicMaterial({ map, transparent: true, depthWrite: false }));
}
