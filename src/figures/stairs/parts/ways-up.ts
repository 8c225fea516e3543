import type { Game } from '../../../movement/game.ts';
import { RADIANS_PER_DEGREE } from '../../../movement/input.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { resting } from '../../../techniques/course.ts';
import { type Staircase, stairWorld } from '../../../techniques/stairs.ts';
import { framesIn } from '../../common-params.ts';

export const WAYS = { fly: 'Fly in', jump: 'Jump', walk: 'Walk' };
export type Way = keyof typeof WAYS;

/** Where the hull's centre starts, and how high the flying player's feet are. */
export const [START, FLYING_HEIGHT] = [-70, 44];
/** In seconds: the longest run, and how long a stopped player is watched, so that a rival can reach the top. */
const [LONGEST, WATCHED] = [1.6, 1];
/** A frame that leaves less than this share of the speed up the stairs was blocked. */
const BLOCKED_SHARE = 0.2;

export interface Attempt extends Staircase {
  game: Game;
  speed: number;
  sideways: number;
}

export interface WayUp {
  recording: Recording;
  /** The first frame on which a riser took the speed, and the one before it. */
  hit: { before: Frame; after: Frame } | undefined;
}

/** Holds forward, along the way that the player is already going, until past the top or stopped by a riser. */
export function goUp(attempt: Attempt, way: Way): WayUp {
  const { game, speed, sideways, tread, steps } = attempt;
  const { origin } = resting(game, { x: START, floor: way === 'fly' ? FLYING_HEIGHT : 0 });
  const recorder = new Recorder(game, {
    world: stairWorld(attempt),
    start: { origin, velocity: [speed, sideways, 0] },
  });
  const msec = game.frame.usualMsec;
  const running = { msec, yaw: Math.atan2(sideways, speed) / RADIANS_PER_DEGREE, forward: game.keyMove };
  if (way === 'jump') recorder.step({ ...running, jump: true });
  const { recording } = recorder;
  // On the first frame only the cap on a jump can take so much speed.
  const blocked = ({ index, vx }: Frame): boolean => index > 1 && vx < BLOCKED_SHARE * frameAt(recording, index - 1).vx;
  const after = recorder.play(
    framesIn(LONGEST, msec),
    running,
    (frame) => blocked(frame) || frame.x > steps * tread + 4,
  );
  if (!blocked(after)) return { recording, hit: undefined };
  recorder.play(Math.max(1, framesIn(WATCHED, msec) - after.index), { msec, yaw: running.yaw });
  return { recording, hit: { before: frameAt(recording, after.index - 1), after } };
}
