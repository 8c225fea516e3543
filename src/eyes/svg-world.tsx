import type { VNode } from 'preact';
import { cross } from '../drawing/brush-faces.ts';
import { clamp, type Point, pointIn, polyline, px, rectanglePath } from '../drawing/geometry.ts';
import { colour, type Tone } from '../drawing/palette.ts';
import { type Capsule, dot, type Point3, plus } from '../drawing/solids.ts';
import { clipped, heightOver, type Lens } from './lens.ts';
import { type Patch, paintOrder } from './paint-order.ts';
import type { Sight } from './sight.ts';
import { panelsOf, SKYLINE } from './skyline.ts';

const TOWARDS_SUN: Point3 = [-0.45, 0.3, 0.84];
/** Haze begins at this depth, and grows as the inverse of the depth shrinks. */
const CLEAR_DEPTH = 900;
const OUTLINED_DEPTH = 300;
/** Each ruling is drawn out to its own depth. They add up, so lines fade with distance. */
const RULINGS = [
  { spacing: 16, depth: 170 },
  { spacing: 16, depth: 300 },
  { spacing: 64, depth: 450 },
  { spacing: 64, depth: 800 },
  { spacing: 64, depth: 1400 },
  { spacing: 256, depth: 2400 },
  { spacing: 256, depth: 4400 },
];

/** A patch of fewer square pixels goes without rulings, which would cost much and show nothing. */
const LEAST_RULED = 2500;

function outline(corners: Point3[], lens: Lens): string {
  return corners.length > 2 ? `${polyline(corners.map((corner) => lens.project(corner)))}z` : '';
}

/** A shape filled with a tone whose opacity runs through `stops` on the way between two points. */
function Fade({ d, tone, from, to, stops }: { d: string; tone: Tone; from: Point; to: Point; stops: number[] }): VNode {
  const [x1, y1, x2, y2] = [...from, ...to].map(px);
  // Several pictures share a page, so the id is made of the gradient's values. Gradients with the same id are
  // identical.
  const id = [tone, x1, y1, x2, y2].join('_');
  return (
    <>
      <linearGradient id={id} gradientUnits="userSpaceOnUse" x1={x1} y1={y1} x2={x2} y2={y2}>
        {stops.map((opacity, index) => (
          <stop offset={index / (stops.length - 1)} stop-color={colour(tone)} stop-opacity={opacity} />
        ))}
      </linearGradient>
      <path d={d} fill={`url(#${id})`} />
    </>
  );
}

function Sky({ lens }: { lens: Lens }): VNode {
  const { box, focal, forward, up, eye, bounds } = lens;
  const [x, middle] = pointIn(box, 0.5, 0.5);
  const horizon = middle + focal * clamp(forward[2] / Math.max(up[2], 1e-3), -8, 8);
  const hills = (crest: Point3[]): string =>
    panelsOf(crest, 1000)
      .map((panel) => panel.map((corner) => plus(eye, corner)))
      .map((panel) =>
        outline(
          bounds.reduce((left, plane) => clipped(left, plane), panel),
          lens,
        ),
      )
      .join('');
  const d = rectanglePath(box);
  return (
    <>
      <path d={d} fill={colour('haze')} />
      <Fade d={d} tone="sky" from={[x, horizon]} to={[x, horizon - focal]} stops={[0, 0.55, 0.82, 0.94, 1]} />
      {SKYLINE.map(({ crest, opacity }) => (
        <path d={hills(crest)} fill={colour('standing')} fill-opacity={opacity} />
      ))}
    </>
  );
}

/** The lines across a convex polygon on which one coordinate is a multiple of `spacing`. */
function rule(corners: Point3[], axis: number, spacing: number, lens: Lens): string {
  const places = corners.map((corner) => corner[axis] as number);
  let path = '';
  for (let at = Math.ceil(Math.min(...places) / spacing) * spacing; at < Math.max(...places); at += spacing) {
    const ends: Point[] = [];
    corners.forEach((corner, index) => {
      const next = (index + 1) % corners.length;
      const [here, there] = [(places[index] as number) - at, (places[next] as number) - at];
      if (here <= 0 === there <= 0) return;
      ends.push(lens.project(plus(corner, plus(corners[next] as Point3, corner, -1), here / (here - there))));
    });
    path += polyline(ends);
  }
  return path;
}

function pixelsCovered(corners: Point3[], lens: Lens): number {
  const points = corners.map((corner) => lens.project(corner));
  const twice = points.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = points.at(index - 1) as Point;
    return sum + lastX * y - x * lastY;
  }, 0);
  return Math.abs(twice) / 2;
}

function Rulings({ patch: { surface, corners }, lens }: { patch: Patch; lens: Lens }): VNode | null {
  if (pixelsCovered(corners, lens) < LEAST_RULED) return null;
  const slopes = surface.normal.map(Math.abs);
  const axes = [0, 1, 2].filter((axis) => axis !== slopes.indexOf(Math.max(...slopes)));
  // Seen at a grazing angle, distant lines would crowd into a dark band.
  const reach = Math.min(1, Math.sqrt(Math.abs(heightOver(surface, lens.eye)) / 80));
  const paths = RULINGS.map(({ spacing, depth }) => {
    const near = clipped(corners, lens.planeAt(depth * reach), -1);
    const d = axes.map((axis) => rule(near, axis, spacing, lens)).join('');
    return d && <path d={d} stroke={colour('ink')} stroke-opacity={spacing === 16 ? 0.04 : 0.065} />;
  });
  return <>{paths}</>;
}

/** Those sides of a patch that are its face's own, and were not made by cutting it. */
function Edges({ patch: { surface, corners }, lens }: { patch: Patch; lens: Lens }): VNode | null {
  if (!surface.edged) return null;
  const lines = surface.corners.map((from, index) => {
    const along = plus(surface.corners[(index + 1) % surface.corners.length] as Point3, from, -1);
    const tolerance = 0.01 * Math.hypot(...along);
    const ends = corners.filter((corner) => Math.hypot(...cross(plus(corner, from, -1), along)) < tolerance);
    return ends.length > 1 ? polyline(ends.map((end) => lens.project(end))) : '';
  });
  const d = lines.join('');
  // Outlines thin with distance, or a long staircase would end in a dark band.
  const width = clamp(OUTLINED_DEPTH / Math.min(...corners.map((corner) => lens.depthOf(corner))), 0, 1.25);
  return d && width > 0.2 ? <path d={d} stroke={colour('muted')} stroke-width={px(width)} /> : null;
}

/** Across a plane, the inverse of the depth changes evenly in the picture, so its haze is one linear gradient. */
function Haze({ d, patch: { surface, corners }, lens }: { d: string; patch: Patch; lens: Lens }): VNode | null {
  const { normal, offset } = surface;
  const clearness = corners.map((corner) => CLEAR_DEPTH / lens.depthOf(corner));
  const [least, most] = [Math.min(...clearness), Math.max(...clearness)];
  if (least >= 1) return null;
  if (most - least < 0.1) return <path d={d} fill={colour('haze')} fill-opacity={((1 - least) ** 2).toFixed(2)} />;
  const scale = CLEAR_DEPTH / (offset - dot(normal, lens.eye));
  const atCentre = scale * dot(normal, lens.forward);
  const [right, down] = [dot(normal, lens.right), -dot(normal, lens.up)].map((part) => (scale * part) / lens.focal) as [
    number,
    number,
  ];
  const steepness = right * right + down * down;
  const [x, y] = pointIn(lens.box, 0.5, 0.5);
  const where = (wanted: number): Point => {
    const along = (wanted - atCentre) / steepness;
    return [x + right * along, y + down * along];
  };
  return <Fade d={d} tone="haze" from={where(0)} to={where(1)} stops={[1, 0.56, 0.25, 0.06, 0]} />;
}

function Face({ patch, lens }: { patch: Patch; lens: Lens }): VNode {
  const { surface, corners } = patch;
  const [d, paint] = [outline(corners, lens), colour(surface.tone)];
  if (surface.glass) {
    return (
      <>
        <path d={d} fill={paint} fill-opacity="0.16" />
        <Rulings patch={patch} lens={lens} />
        <Edges patch={patch} lens={lens} />
      </>
    );
  }
  const shade = 0.2 * (TOWARDS_SUN[2] - dot(surface.normal, TOWARDS_SUN));
  return (
    <>
      {/* The stroke closes the hairline between two patches of one face. */}
      <path d={d} fill={paint} stroke={paint} stroke-width="0.5" />
      {shade > 0.005 && <path d={d} fill="#000" fill-opacity={shade.toFixed(2)} />}
      <Rulings patch={patch} lens={lens} />
      <Edges patch={patch} lens={lens} />
      <Haze d={d} patch={patch} lens={lens} />
    </>
  );
}

function mark({ from, to, radius, tone }: Capsule, lens: Lens): VNode {
  const width = (2 * radius * lens.focal) / Math.max(lens.depthOf(from), lens.depthOf(to));
  return <path d={polyline([lens.project(from), lens.project(to)])} stroke={colour(tone)} stroke-width={px(width)} />;
}

/** Paints a sight with no GPU: for exported pictures, and in a browser until three.js has started, or if it cannot. */
export function SvgWorld({ sight }: { sight: Sight }): VNode {
  const { lens } = sight;
  return (
    <g data-world>
      <Sky lens={lens} />
      {paintOrder(sight).map((each) => ('surface' in each ? <Face patch={each} lens={lens} /> : mark(each, lens)))}
    </g>
  );
}
