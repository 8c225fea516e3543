import type { Keys } from '../../movement/facts.ts';
import type { Simulation } from '../../movement/game.ts';
import type { Command } from '../../movement/run.ts';
import { headingOf, wishYawOf, wrapAngle } from '../../techniques/hands.ts';
import { gainZone, nextPush } from '../../techniques/push.ts';

/** Turns of the view, in degrees to the left. Any from `from` to `to` gains speed, and `best` gains most. */
export interface StrafeGuide {
  from: number;
  best: number;
  to: number;
  /** The side of the velocity that the keys push to: 1 is left. */
  side: number;
}

function keysOf({ forward = 0, side = 0 }: Command): Keys {
  if (side === 0) return 'forward';
  return forward === 0 ? 'side' : 'diagonal';
}

/** Where to look with the keys of `command`. Undefined with no keys down, or too slow for the angle to matter. */
export function strafeGuide(sim: Simulation, command: Command): StrafeGuide | undefined {
  const wishYaw = wishYawOf(command);
  const hands = { game: sim.game, msec: command.msec, keys: keysOf(command) };
  const { from, best, to } = gainZone(nextPush(hands, sim, command));
  if (wishYaw === undefined || best === 0) return undefined;
  const angle = wrapAngle(wishYaw - headingOf(sim));
  const side = -Math.sign(command.side ?? 0) || Math.sign(angle) || 1;
  return { from: side * from - angle, best: side * best - angle, to: side * to - angle, side };
}
