import { type Box, clamp, contains, overlap, type Point, pointIn } from './geometry.ts';
import type { Tone } from './palette.ts';
import { type Face, LINE_HEIGHT, TEXT_SIZE, textWidth } from './text.ts';

/** Where a label sits from its anchor, as signs of x and y. */
const SIDES = {
  above: [0, -1],
  below: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  'above-left': [-1, -1],
  'above-right': [1, -1],
  'below-left': [-1, 1],
  'below-right': [1, 1],
  centre: [0, 0],
} as const;

export type Side = keyof typeof SIDES;

export interface LabelRequest {
  /** A line break starts a new line. */
  text: string;
  /** Stands in for `text` where that is wider than `room`, by default the picture, or would have to move or hide. */
  short?: string | undefined;
  room?: number;
  at: Point;
  side?: Side;
  /** Pixels between the anchor and the text. */
  gap?: number;
  tone?: Tone;
  face?: Face;
  size?: number;
  /**
   * When space is contested: `fixed` stays and comes first, `move` (the default) takes the nearest free place,
   * and `hide` is left out.
   */
  crowded?: 'fixed' | 'move' | 'hide';
  /** Text on a filled shape needs no halo in the card's colour. */
  bare?: boolean;
}

export interface PlacedLabel {
  request: LabelRequest;
  box: Box;
  /** How far the label lies from where it asked to be. */
  moved: number;
}

/** What labels keep off: a box, or only a straight line from corner to corner of it. */
export interface Obstacle extends Box {
  /** How far that line runs to the right and down. */
  diagonal?: Point;
}

const EDGE = 3;
const BREATH = 3;
const STEP = 6;
const REACH = 16;

/** The offsets at which a crowded label is tried, nearest first. Sideways counts for less, because text is wide. */
const NUDGES: Point[] = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, cell): Point => {
  const across = (cell % (2 * REACH + 1)) - REACH;
  const down = Math.floor(cell / (2 * REACH + 1)) - REACH;
  return [across * STEP * 1.5, down * STEP];
}).sort(([ax, ay], [bx, by]) => Math.hypot(ax * 0.8, ay) - Math.hypot(bx * 0.8, by));

function wantedBox({ text, at, side = 'above', gap = 4, face = 'bold', size = TEXT_SIZE }: LabelRequest): Box {
  const lines = text.split('\n');
  const width = Math.max(...lines.map((line) => textWidth(line, face, size)));
  const height = lines.length * size * LINE_HEIGHT;
  const [across, down] = SIDES[side];
  return {
    x: at[0] - width / 2 + across * (width / 2 + gap),
    y: at[1] - height / 2 + down * (height / 2 + gap),
    width,
    height,
  };
}

function nudged(box: Box, [right, down]: Point, bounds: Box): Box {
  return {
    x: clamp(box.x + right, bounds.x + EDGE, bounds.x + bounds.width - box.width - EDGE),
    y: clamp(box.y + down, bounds.y + 1, bounds.y + bounds.height - box.height - 1),
    width: box.width,
    height: box.height,
  };
}

function hits(box: Box, obstacle: Obstacle): boolean {
  if (!overlap(box, obstacle)) return false;
  if (!obstacle.diagonal) return true;
  const [right, down] = obstacle.diagonal;
  const [[x, y], [lineX, lineY]] = [pointIn(box, 0.5, 0.5), pointIn(obstacle, 0.5, 0.5)];
  // Measured square to the line: is the box's centre nearer to it than to the box's own furthest corner?
  const distance = Math.abs((x - lineX) * down - (y - lineY) * right);
  return 2 * distance < Math.abs(down) * (box.width + 2 * BREATH) + Math.abs(right) * box.height;
}

function findPlace(request: LabelRequest, wanted: Box, bounds: Box, taken: Obstacle[]): Box | undefined {
  const { crowded = 'move' } = request;
  for (const nudge of NUDGES) {
    const box = nudged(wanted, nudge, bounds);
    if (crowded === 'fixed' || !taken.some((other) => hits(box, other))) return box;
    if (crowded === 'hide') return undefined;
  }
  return undefined;
}

/** The request with its short text, if it has one and the long one does not fit where it is wanted. */
function fitted(request: LabelRequest, bounds: Box, taken: Obstacle[]): LabelRequest {
  const { short, room = bounds.width - 2 * EDGE, crowded } = request;
  if (short === undefined) return request;
  const wanted = wantedBox(request);
  const free = crowded === 'fixed' || findPlace({ ...request, crowded: 'hide' }, wanted, bounds, taken);
  return free && wanted.width <= room ? request : { ...request, text: short };
}

/** Keeps labels inside `bounds`, off each other and off `obstacles`. One whose anchor is out of sight is dropped. */
export function placeLabels(requests: LabelRequest[], obstacles: Obstacle[], bounds: Box): PlacedLabel[] {
  const taken = [...obstacles];
  const placed: PlacedLabel[] = [];
  for (const turn of ['fixed', 'move', 'hide']) {
    for (const asked of requests) {
      if ((asked.crowded ?? 'move') !== turn) continue;
      const request = fitted(asked, bounds, taken);
      // A NaN anchor is let through, so that the mistake shows instead of hiding.
      if (!Number.isNaN(request.at[0] + request.at[1]) && !contains(bounds, request.at, EDGE)) continue;
      const wanted = wantedBox(request);
      const box = findPlace(request, wanted, bounds, taken);
      if (!box) continue;
      taken.push({ ...box, x: box.x - BREATH, width: box.width + 2 * BREATH });
      placed.push({ request, box, moved: Math.hypot(box.x - wanted.x, box.y - wanted.y) });
    }
  }
  return placed;
}

/** Text keeps to the edge of its box that is nearest to its anchor. */
export function alignmentOf({ side = 'above' }: LabelRequest): 0 | 0.5 | 1 {
  return ((1 - SIDES[side][0]) / 2) as 0 | 0.5 | 1;
}
