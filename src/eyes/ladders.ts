import { clamp } from '../drawing/geometry.ts';
import { boxFaces, type Point3 } from '../drawing/solids.ts';
import type { Brush } from '../movement/run.ts';
import { type Surface, surfacesFrom } from './surfaces.ts';

const RUNG_GAP = 12;
const HALF_WIDTH = 14;
const HALF_BAR = 0.7;
/** Rungs are drawn this far above and below the eyes, on ladders within this distance. */
const REACH = 240;
/** A wide ladder brush has a place for a ladder this often, and the nearest is drawn. */
const SPACING = 256;

/** Rails and rungs for a ladder brush. Seen from a climber's distance, the bare brush could as well be a floor. */
export function rungsOf({ box: [mins, maxs], cut = [] }: Brush, eye: Point3): Surface[] {
  const [thin, wide] = maxs[0] - mins[0] < maxs[1] - mins[1] ? ([0, 1] as const) : ([1, 0] as const);
  const middle = (mins[wide] + maxs[wide]) / 2;
  const half = Math.min(HALF_WIDTH, maxs[wide] - middle);
  const nearest = middle + Math.round((eye[wide] - middle) / SPACING) * SPACING;
  const across = clamp(nearest, mins[wide] + half, maxs[wide] - half);
  const depth = eye[thin] < (mins[thin] + maxs[thin]) / 2 ? mins[thin] : maxs[thin];
  if (cut.length > 0 || Math.hypot(across - eye[wide], depth - eye[thin]) > 4 * REACH) return [];

  const corner = (side: number, z: number, grown: number): Point3 =>
    thin === 0 ? [depth + grown, side + grown, z + grown] : [side + grown, depth + grown, z + grown];
  const bar = (left: number, right: number, low: number, high: number): Point3[][] =>
    boxFaces(corner(left, low, -HALF_BAR), corner(right, high, HALF_BAR));
  const bars = [across - half, across + half].flatMap((side) => bar(side, side, mins[2], maxs[2]));
  const lowest = Math.ceil(Math.max(mins[2] + 1, eye[2] - REACH) / RUNG_GAP) * RUNG_GAP;
  for (let z = lowest; z < Math.min(maxs[2], eye[2] + REACH); z += RUNG_GAP) {
    bars.push(...bar(across - half + 2 * HALF_BAR, across + half - 2 * HALF_BAR, z, z));
  }
  return surfacesFrom(bars, () => 'in-duck');
}
