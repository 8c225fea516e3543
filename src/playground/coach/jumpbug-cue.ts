import type { GameFacts } from '../../movement/facts.ts';
import { hasFallDamage } from '../../movement/fall-damage.ts';
import type { Simulation } from '../../movement/game.ts';
import { unduckFindsGround } from '../../techniques/fall-bugs.ts';

/** How many frames ahead the cue looks. */
const FRAMES_AHEAD = 12;
/** The least falling speed that gets a cue. A slower fall is an ordinary hop. */
const LEAST_FALL = 400;

/** A jumpbug needs feet that drop as you stand up in the air, and damage that depends on the speed of a landing. */
export function hasJumpbug(game: GameFacts): boolean {
  return game.duck.airLift > 0 && hasFallDamage(game);
}

/**
 * For a ducked player in a long fall: how many more frames to hold duck before letting go and jumping makes a jumpbug.
 * Undefined if none of the next few frames will do.
 */
export function framesToJumpbug(sim: Simulation, msec: number): number | undefined {
  const { ducked, onGround, velocity } = sim.player;
  if (!hasJumpbug(sim.game) || !ducked || onGround || velocity.z > -LEAST_FALL) return undefined;
  const falling = sim.copy();
  for (let frames = 0; frames <= FRAMES_AHEAD && !falling.player.onGround; frames++) {
    if (unduckFindsGround(falling, msec)) return frames;
    falling.step({ msec, duck: true });
  }
  return undefined;
}
