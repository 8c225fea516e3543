import type { Game, Simulation } from '../../movement/game.ts';
import { unduckFindsGround } from '../../techniques/fall-bugs.ts';
import { isGoldSrc } from '../game-traits.ts';

/** How many frames ahead the cue looks. */
const HORIZON = 12;
/** A slower fall is an ordinary hop, which needs no cue. */
const LEAST_FALL = 400;

/**
 * For a ducked player in a long fall: how many more frames to hold duck before letting go and jumping makes a jumpbug.
 * Undefined if none of the next few frames will do.
 */
export function framesToJumpbug(game: Game, sim: Simulation, msec: number): number | undefined {
  const { ducked, onGround, velocity } = sim.player;
  if (!isGoldSrc(game) || !ducked || onGround || velocity.z > -LEAST_FALL) return undefined;
  const falling = sim.copy();
  for (let frames = 0; frames <= HORIZON && !falling.player.onGround; frames++) {
    if (unduckFindsGround(falling, msec)) return frames;
    falling.step({ msec, duck: true });
  }
  return undefined;
}
