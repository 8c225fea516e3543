import type { Game } from '../../../movement/game.ts';
import type { Setup } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { LONGEST_FALL } from './falls.ts';

/** How far below the ledge the floor is. */
export const LEDGE = 40;

interface Approach {
  game: Game;
  drop: number;
  speed: number;
  msec: number;
}

export interface Touchdown {
  /** The last frame that ends above the ground layer, and where the next would end with nothing in the way. */
  before: Frame;
  after: Frame;
  /** Where the hull's rear corner comes down to the ledge's height. */
  heel: number;
  /** How far the hull slides in what is left of the frame; 0 if the frame ends in the ground layer instead. */
  slide: number;
}

/** Where a fall in an empty world passes z = 0. */
export function touchdownOf({ game, drop, speed, msec }: Approach): Touchdown {
  const recorder = new Recorder(game, { world: [], start: resting(game, { floor: drop, speed }) });
  const after = recorder.play(LONGEST_FALL, { msec }, ({ feet }) => feet <= game.ground.reach);
  const before = recorder.recording.frames.at(-2) as Frame;
  const share = after.feet > 0 ? 1 : (before.feet - game.restGap) / (before.feet - after.feet);
  const stride = after.x - before.x;
  return { before, after, heel: before.x + share * stride - game.body.halfWidth, slide: (1 - share) * stride };
}

/** The same fall on to a ledge whose top is at z = 0 and whose far edge is at x = 0, `overlap` beyond the heel. */
export function overEdge({ game, drop, speed }: Approach, { heel }: Touchdown, overlap: number): Setup {
  return {
    world: [block([-FAR, 0], [-LEDGE - 1, 0]), block([-FAR, FAR], [FLOOR.box[0][2], -LEDGE])],
    start: resting(game, { x: -heel - overlap, floor: drop, speed }),
  };
}
