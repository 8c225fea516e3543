import { extent } from 'd3-array';
import type { VNode } from 'preact';
import type { Brush } from '../movement/run.ts';
import { clamp, type Point, polyline, px, type Range } from './geometry.ts';
import { colour, type Tone } from './palette.ts';
import { useRegistry } from './registry.ts';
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

/** A stretch of a solid's top that lies open to the light, and the line a·x + y = d that it runs along. */
interface Top {
  outline: Point[];
  a: number;
  d: number;
}

/** The stretch of x over which a line, lifted a hair, runs inside an outline. */
function buriedIn(outline: Point[], a: number, d: number): Range | undefined {
  const lifted = d - 0.05;
  const crossings = cutOutline(outline, a, 1, lifted).filter(([x, y]) => Math.abs(a * x + y - lifted) < 1e-6);
  const [from, to] = extent(crossings, ([x]) => x);
  return from === undefined ? undefined : [from, to];
}

/** The upward faces, less whatever other solids cover. Each comes with the part of its solid that lies under it. */
function openTops(solids: Point[][], view: View): Top[] {
  return solids.flatMap((outline) =>
    outline.flatMap(([right, rightY], corner) => {
      // Outlines run anticlockwise, so a top runs from right to left.
      const [left, leftY] = outline[(corner + 1) % outline.length] as Point;
      if (right - left < 0.5 || Math.max(leftY, rightY) < view.box.y) return [];
      const a = (leftY - rightY) / (right - left);
      const d = a * left + leftY;
      let open: Range[] = [[left, right]];
      for (const other of solids) {
        const [from, to] = buriedIn(other, a, d) ?? [right, right];
        open = open
          .flatMap(([start, end]): Range[] => [
            [start, Math.min(end, from)],
            [Math.max(start, to), end],
          ])
          .filter(([start, end]) => end - start >= 0.5);
      }
      return open.map(([start, end]) => ({ outline: cutOutline(cutOutline(outline, 1, 0, end), -1, 0, -start), a, d }));
    }),
  );
}

/** The lit edge is this many pixels deep, and each of these layers darkens the face below it a little more. */
const LIT_DEPTH = 3;
const SHADE_DEPTHS = [7, 11, 16, 22, 30, 40];
/** With more tops than this, as on stairs, the shade is one shallow layer, which keeps the steps crisp and the page light. */
const MOST_FADED_TOPS = 4;
/** Finding the open tops compares every solid with every other, so a busier scene than this stays flat. */
const MOST_LIT_SOLIDS = 48;

/** Light from above. Thin layers make the fade, as a gradient would need an id that is unique on any page. */
function Lighting({ solids, view }: { solids: Point[][]; view: View }): VNode | null {
  const tops = solids.length > MOST_LIT_SOLIDS ? [] : openTops(solids, view);
  if (tops.length === 0) return null;
  const layer = (depth: number): string =>
    tops.map(({ outline, a, d }) => polyline(cutOutline(outline, a, 1, d + depth * Math.hypot(a, 1)))).join('');
  const [depths, opacity] = tops.length > MOST_FADED_TOPS ? [SHADE_DEPTHS.slice(0, 1), 0.14] : [SHADE_DEPTHS, 0.028];
  return (
    <g fill={colour('muted')} fill-opacity={opacity}>
      {depths.map((depth) => (
        <path d={layer(depth)} />
      ))}
      <path d={layer(LIT_DEPTH)} fill={colour('lit')} fill-opacity="1" />
    </g>
  );
}

interface TerrainProps {
  view: View;
  world: readonly Brush[];
  /** From the side the world is cut at y = 0, and from above at z = 0. */
  from?: 'side' | 'above';
}

/** A run's own brushes, so that what is drawn is what the player collides with. */
export function Terrain({ view, world, from = 'side' }: TerrainProps): VNode {
  useRegistry().panels.set(view, from === 'side' ? from : 'top');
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
      <path d={shape} fill={colour(from === 'side' ? 'line' : 'solid')} />
      {from === 'side' && <Lighting solids={solids} view={view} />}
      <path d={seams(solids, view) || undefined} stroke={colour('muted')} opacity="0.14" stroke-linecap="butt" />
    </>
  );
}
