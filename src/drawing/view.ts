import { extent } from 'd3-array';
import { type Box, clamp, type Point, pointIn, type Range } from './geometry.ts';

/** A window on the world, to scale: x to the right, and z (from the side) or y (from above) upward. */
export interface View {
  box: Box;
  /** Pixels per game unit. */
  scale: number;
  /** What is in sight, in game units. */
  across: Range;
  up: Range;
  at(across: number, up: number): Point;
  worldAt(point: Point): Point;
}

interface Framing {
  across: Range;
  up: Range;
}

function viewFrom(box: Box, scale: number, left: number, bottom: number): View {
  const floor = box.y + box.height;
  return {
    box,
    scale,
    across: [left, left + box.width / scale],
    up: [bottom, bottom + box.height / scale],
    at: (across, up) => [box.x + (across - left) * scale, floor - (up - bottom) * scale],
    worldAt: ([x, y]) => [left + (x - box.x) / scale, bottom + (floor - y) / scale],
  };
}

/** A view at a set scale, which puts a place in the world at a point of the picture. */
export function pinnedView(box: Box, scale: number, [across, up]: Point, [x, y]: Point): View {
  return viewFrom(box, scale, across - (x - box.x) / scale, up - (box.y + box.height - y) / scale);
}

/** A view that fills `box` with the surroundings of a point in the world, `span` units from top to bottom. */
export function closeUp(box: Box, centre: Point, span: number): View {
  return pinnedView(box, box.height / span, centre, pointIn(box, 0.5, 0.5));
}

function fittingScale(box: Box, { across, up }: Framing): number {
  return Math.min(box.width / (across[1] - across[0]), box.height / (up[1] - up[0]));
}

/** Shows all of both ranges, centred. */
export function topView(box: Box, framing: Framing): View {
  const { across, up } = framing;
  const scale = fittingScale(box, framing);
  return viewFrom(
    box,
    scale,
    (across[0] + across[1] - box.width / scale) / 2,
    (up[0] + up[1] - box.height / scale) / 2,
  );
}

const HULL_ROOM = 44;

/** A view from above that always shows `least`, and zooms out only for places that stray beyond it. */
export function viewAround(
  box: Box,
  least: Framing,
  places: readonly { x: number; y: number }[],
  room = HULL_ROOM,
): View {
  const widened = ([from, to]: Range, key: 'x' | 'y'): Range => {
    const [low = 0, high = 0] = extent(places, (place) => place[key]);
    return [Math.min(from, low - room), Math.max(to, high + room)];
  };
  return topView(box, { across: widened(least.across, 'x'), up: widened(least.up, 'y') });
}

/**
 * Rests the bottom of `up` on the bottom of the box. Given a place to `follow`, the height alone sets the scale,
 * and a scene too long to fit pans along with that place instead of shrinking.
 */
export function sideView(box: Box, framing: Framing & { follow?: number | undefined }): View {
  const { across, up, follow } = framing;
  const scale = follow === undefined ? fittingScale(box, framing) : box.height / (up[1] - up[0]);
  const seen = box.width / scale;
  const centred = (across[0] + across[1] - seen) / 2;
  const pans = follow !== undefined && centred > across[0];
  return viewFrom(box, scale, pans ? clamp(follow - seen / 2, across[0], across[1] - seen) : centred, up[0]);
}

const TILE = 32;
const SMALLEST_TILE_PIXELS = 18;

/** The spacing, in game units, of the lines that show a view's scale: a hull's width, doubled until it can be seen. */
export function tileSize({ scale }: View): number {
  return TILE * 2 ** Math.max(0, Math.ceil(Math.log2(SMALLEST_TILE_PIXELS / (TILE * scale))));
}
