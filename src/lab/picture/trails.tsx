import type { VNode } from 'preact';
import { type Box, contains, type Point } from '../../drawing/geometry.ts';
import { Trail } from '../../drawing/trail.tsx';
import type { Triple } from '../../movement/run.ts';
import { indexAlongside } from '../../recording/alongside.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { OVERLAY_TONE, type Subject, spanAlongside } from './subject.ts';

const MOST_DOTS = 1500;
/** Frames further than this from the playhead are sampled, since a very long run has too many to visit. */
const EVERY_FRAME_WITHIN = 4000;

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

/** The paths of the run and of its overlay. */
export function Trails({ box, subject, at }: { box: Box; subject: Subject; at(point: Triple): Point }): VNode {
  const { recording, overlay, now } = subject;
  const dot = ({ x, y, z }: Frame): Point => at([x, y, z]);
  // A game's origin is at the feet or the waist, so both paths follow the same point of the body.
  const lift = (overlay ?? recording).body.standing.bottom - recording.body.standing.bottom;
  const overlayDot = ({ x, y, z }: Frame): Point => at([x, y, z + lift]);
  return (
    <>
      {overlay && (
        <Trail
          frames={framesInSight(overlay, subject, box, at)}
          at={overlayDot}
          now={indexAlongside(overlay, recording)(now)}
          tone={OVERLAY_TONE}
        />
      )}
      <Trail frames={framesInSight(recording, subject, box, at)} at={dot} now={now} />
    </>
  );
}
