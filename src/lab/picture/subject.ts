import type { Tone } from '../../drawing/palette.ts';
import { indexAlongside } from '../../recording/alongside.ts';
import type { Recording } from '../../recording/recording.ts';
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

/** The frames of a recording that cover the same time as a span of the leader's. */
export function spanAlongside(recording: Recording, leader: Recording, [first, last]: Span): Span {
  const alongside = indexAlongside(recording, leader);
  return [alongside(first), alongside(last)];
}
