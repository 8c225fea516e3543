import { extent } from 'd3-array';
import type { VNode } from 'preact';
import type { Brush } from '../movement/run.ts';
import { clamp, type Point, polyline, px } from './geometry.ts';
import { colour, type Tone } from './palette.ts';
import { tileSize, type View } from './view.ts';

/** The part of a convex outline where a·x + b·y ≤ d. */
function cutOutline(outline: Point[], a: number, b: number, d: number): Point[] {
  return outline.flatMap((from, corner): Point[] => {
    const to = outline[(corner + 1) % outline.length] as Point;
    const [before, after] = [a * from[0] + b * from[1] - d, a * to[0] + b * to[1] - d];
    const share = before / (before - after);
    const crossing: Point[] = [[from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]];
    return [...(before <= 0 ? [from] : []), ...(before * after < 0 ? crossing : [])];
  });
}

/** A brush as the view sees it, trimmed to just outside the view so that its numbers stay small. */
function outlineOf({ box: [mins, maxs], cut = [] }: Brush, view: View, upAxis: 1 | 2): Point[] {
  const spare = 4 / view.scale;
  const across = (x: number): number => clamp(x, view.across[0] - spare, view.across[1] + spare);
  const up = (z: number): number => clamp(z, view.up[0] - spare, view.up[1] + spare);
  const [left, right, bottom, top] = [across(mins[0]), across(maxs[0]), up(mins[upAxis]), up(maxs[upAxis])];
  let outline: Point[] = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  for (const plane of cut) outline = cutOutline(outline, plane[0], plane[upAxis], plane[3]);
  return outline.map(([x, z]) => view.at(x, z));
}

export const SEE_THROUGH: Partial<Record<string, Tone>> = {
  water: 'velocity',
  slime: 'gain',
  lava: 'loss',
  ladder: 'in-duck',
  jumppad: 'wish',
  push: 'gain',
  teleporter: 'ducked',
};

/** Seams a fixed number of units apart, which show the scale and make a panning view visibly move. */
function seams(outlines: Point[][], view: View): string {
  const tile = tileSize(view);
  let path = '';
  for (const outline of outlines) {
    const [from = 0, to = 0] = extent(outline, (corner) => view.worldAt(corner)[0]);
    for (let x = (Math.floor(from / tile) + 1) * tile; x <= to; x += tile) {
      const [seam] = view.at(x, 0);
      const ends = cutOutline(outline, 1, 0, seam).filter(([cornerX]) => Math.abs(cornerX - seam) < 1e-6);
      if (ends[0] && ends[1]) path += `M${px(seam)} ${px(ends[0][1])}V${px(ends[1][1])}`;
    }
  }
  return path;
}

interface TerrainProps {
  view: View;
  world: readonly Brush[];
  /** From the side the world is cut at y = 0, and from above at z = 0. */
  from?: 'side' | 'above';
}

/** A run's own brushes, so that what is drawn is what the player collides with. */
export function Terrain({ view, world, from = 'side' }: TerrainProps): VNode {
  const parts = world
    .filter(({ box: [mins, maxs] }) => maxs[0] >= view.across[0] && mins[0] <= view.across[1])
    .map((brush) => ({ tone: SEE_THROUGH[brush.kind ?? ''], outline: outlineOf(brush, view, from === 'side' ? 2 : 1) }))
    .filter(({ outline }) => outline.length > 2);
  const solids = parts.filter(({ tone }) => !tone).map(({ outline }) => outline);
  // An empty path would be written as a bare attribute, which an SVG file does not allow.
  const shape = solids.map((outline) => `${polyline(outline)}z`).join('') || undefined;
  return (
    <>
      {parts.map(({ tone, outline }) => tone && <path d={polyline(outline)} fill={colour(tone)} opacity="0.18" />)}
      {/* The fill covers the inner half of the stroke, and with it the joins between touching brushes. */}
      <path d={shape} stroke={colour('muted')} stroke-width="1.6" stroke-linejoin="miter" />
      <path d={shape} fill={colour('solid')} />
      <path d={seams(solids, view) || undefined} stroke={colour('muted')} opacity="0.14" stroke-linecap="butt" />
    </>
  );
}
