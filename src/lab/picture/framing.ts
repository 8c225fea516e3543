import { type Box, clamp, type Range } from '../../drawing/geometry.ts';
import { topView, type View } from '../../drawing/view.ts';
import type { Brush, Triple } from '../../movement/run.ts';
import type { Recording } from '../../recording/recording.ts';
import { frameAt } from '../../recording/recording.ts';
import { type Axis, type Bounds, boundsOf, grown, meets, sizeOf, triple } from '../bounds.ts';
import type { Span } from '../edit/commands.ts';
import { extent } from '../replay/thin.ts';
import { type Look, PANS } from './look.ts';

/** What the views take in, and the point that they follow when that does not fit. */
export interface Framing {
  bounds: Bounds;
  focus: Triple;
}

/** The axes of the world that run across and up a flat view. */
export type Plane = readonly [across: 0 | 1, up: 1 | 2];

/** All the space that the hull passes through. */
export function sweptBy(recording: Recording, span: Span): Bounds {
  const { halfWidth, standing } = recording.body;
  const [x, y] = [extent(recording.column('x'), span), extent(recording.column('y'), span)];
  const feet = extent(recording.column('feet'), span);
  return [
    [x[0] - halfWidth, y[0] - halfWidth, feet[0]],
    [x[1] + halfWidth, y[1] + halfWidth, feet[1] + standing.top - standing.bottom],
  ];
}

/** A brush wider than this is scenery, such as a floor, and need not be seen whole. */
const LARGEST_PROP = 1024;
const MOST_PROPS = 64;

/** The views take in the path and any small brushes near it. */
export function boundsToShow(path: Bounds, world: readonly Brush[]): Bounds {
  const near = grown(path, [256, 128, 128]);
  const props = world.map(({ box }) => box).filter((box) => meets(box, near));
  const whole = props.length > MOST_PROPS ? [] : props.filter((box) => Math.max(...sizeOf(box)) <= LARGEST_PROP);
  return boundsOf([path, ...whole]);
}

export function focusOf(recording: Recording, now: number): Triple {
  const { x, y, feet } = frameAt(recording, now);
  return [x, y, feet + 36];
}

/** The limits of the scale, in pixels per unit. If a run does not fit at the smallest, the view follows the player. */
export const SCALES = { least: 0.4, most: 2 };
const PADDING = { across: 34, below: 16, above: 16 };

export function viewOf(box: Box, { bounds, focus }: Framing, [across, up]: Plane, look: Look): View {
  const size = sizeOf(bounds);
  const fitOf = (axis: Axis): number => (box.height - PADDING.below - PADDING.above) / size[axis];
  // Two views, one above the other, share a scale so that they line up.
  const stacked = look.scene === 'both';
  const fit = Math.min(
    (box.width - 2 * PADDING.across) / size[across],
    stacked ? Math.min(fitOf(1), fitOf(2)) : fitOf(up),
  );
  const scale = clamp(fit, stacked || up === 2 ? SCALES.least : 0, SCALES.most) * look.zoom;

  function range(axis: Axis, pixels: number, before: number, after: number): Range {
    const [low, high, seen] = [bounds[0][axis] - before / scale, bounds[1][axis] + after / scale, pixels / scale];
    // Spare height is mostly sky.
    const fitted = low - (seen - (high - low)) * (axis === 2 ? 0.1 : 0.5);
    const start = (seen < high - low ? clamp(focus[axis] - seen / 2, low, high - seen) : fitted) + look[PANS[axis]];
    return [start, start + seen];
  }

  return topView(box, {
    across: range(across, box.width, PADDING.across, PADDING.across),
    up: range(up, box.height, PADDING.below, PADDING.above),
  });
}

/** How far behind and before what is framed a flat view still draws brushes. */
const DEPTH = 256;

export function sightOf(view: View, [across, up]: Plane, { bounds }: Framing): Bounds {
  const deep = grown(bounds, [DEPTH, DEPTH, DEPTH]);
  const corner = (end: 0 | 1): Triple =>
    triple((axis) => (axis === across ? view.across[end] : axis === up ? view.up[end] : deep[end][axis]));
  return [corner(0), corner(1)];
}

/** Cuts a brush down to these bounds, so that a huge floor is not drawn with huge coordinates. */
export function trimmed(brush: Brush, [mins, maxs]: Bounds): Brush {
  const inside = (point: Triple): Triple => triple((axis) => clamp(point[axis], mins[axis], maxs[axis]));
  return { ...brush, box: [inside(brush.box[0]), inside(brush.box[1])] };
}
