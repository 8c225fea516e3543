import { type Box, contains, type Point } from '../../drawing/geometry.ts';
import type { Tone } from '../../drawing/palette.ts';
import type { Brush, Triple } from '../../movement/run.ts';
import { indexAlongside } from '../../recording/alongside.ts';
import type { Frame } from '../../recording/frame.ts';
import type { Recording } from '../../recording/recording.ts';
import { frameAt } from '../../recording/recording.ts';
import type { Surroundings } from '../../recording/surroundings.ts';
import type { Bounds } from '../bounds.ts';
import type { Span } from '../edit/commands.ts';
import type { Replayed } from '../replay/replayer.ts';
import type { Framing } from './framing.ts';
import type { Look } from './look.ts';

/** What every view draws. */
export interface Subject extends Surroundings {
  recording: Recording;
  overlay: Recording | undefined;
  /** The labels of the two players, when there is an overlay. */
  names: readonly [own: string, overlay: string];
  /** The replay of the run, then that of the overlay as it was played, before any lining up. */
  replays: readonly [Replayed, ...Replayed[]];
  look: Look;
  /** The frames on the timeline, and the space that the player passes through in them. */
  span: Span;
  path: Bounds;
  now: number;
  framing: Framing;
}

export const OVERLAY_TONE: Tone = 'wish';

const MOST_DOTS = 1500;
/** Frames further than this from the playhead are sampled, since a very long run has too many to visit. */
const EVERY_FRAME_WITHIN = 4000;

/** The frames of a recording that cover the same time as a span of the leader's. */
export function spanAlongside(recording: Recording, leader: Recording, [first, last]: Span): Span {
  const alongside = indexAlongside(recording, leader);
  return [alongside(first), alongside(last)];
}

/** The frames whose dots can be seen: those in the box, and no two on one spot. */
export function framesInSight(recording: Recording, subject: Subject, box: Box, at: (point: Triple) => Point): Frame[] {
  const span = spanAlongside(recording, subject.recording, subject.span);
  const now = indexAlongside(recording, subject.recording)(subject.now);
  const [x, y, z] = [recording.column('x'), recording.column('y'), recording.column('z')];
  const stride = Math.ceil((span[1] - span[0] + 1) / EVERY_FRAME_WITHIN);
  const spots = new Map<number, number>();
  for (let frame = span[0]; frame <= span[1]; frame += Math.abs(frame - now) < EVERY_FRAME_WITHIN ? 1 : stride) {
    const point = at([x(frame), y(frame), z(frame)]);
    const spot = Math.round(point[0] / 2) * 4096 + Math.round(point[1] / 2);
    if (!spots.has(spot) && contains(box, point)) spots.set(spot, frame);
  }
  const every = Math.ceil(spots.size / MOST_DOTS);
  return [...spots.values()].filter((_, index) => index % every === 0).map((frame) => frameAt(recording, frame));
}

/** Ghosts are evenly spaced in time, less any that would stand within `gap` pixels of the player or of each other. */
export function ghostFrames(
  { recording, span, now, look }: Subject,
  gap: number,
  at: (point: Triple) => Point,
): Frame[] {
  const place = ({ x, y, feet }: Frame): Point => at([x, y, feet]);
  const taken = [place(frameAt(recording, now))];
  return Array.from({ length: look.ghosts }, (_, ghost) =>
    frameAt(recording, Math.round(span[0] + ((span[1] - span[0]) * ghost) / Math.max(1, look.ghosts - 1))),
  ).filter((frame) => {
    const [x, y] = place(frame);
    return (
      taken.every((other) => Math.abs(other[0] - x) > gap || Math.abs(other[1] - y) > 2 * gap) && taken.push([x, y])
    );
  });
}

const MOST_BRUSHES_DRAWN = 200;
/** This is enough for one brush of 2,000 planes, or for 400 of 20. */
const MOST_PLANE_TESTS = 5_000_000;

/** Estimates the work of drawing a brush: each plane is tried against the other planes' faces, and adds its own. */
function planeTestsFor({ cut = [] }: Brush): number {
  return cut.length * (cut.length + 500);
}

/** Keeps the brushes nearest the player, in their own order, when there are too many brushes or planes to draw. */
export function nearest(brushes: Brush[], [x, y, z]: Triple): Brush[] {
  const distances = Float64Array.from(brushes, ({ box: [mins, maxs] }) =>
    Math.max(mins[0] - x, x - maxs[0], mins[1] - y, y - maxs[1], mins[2] - z, z - maxs[2]),
  );
  const furthest = distances.toSorted()[MOST_BRUSHES_DRAWN] ?? Infinity;
  const near = brushes.filter((_, index) => (distances[index] as number) <= furthest).slice(0, 2 * MOST_BRUSHES_DRAWN);
  let left = MOST_PLANE_TESTS;
  return near.filter((brush) => {
    if (planeTestsFor(brush) > left) return false;
    left -= planeTestsFor(brush);
    return true;
  });
}
