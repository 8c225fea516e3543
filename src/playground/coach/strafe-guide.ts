import { clamp, DEGREE } from '../../drawing/geometry.ts';
import type { Keys } from '../../movement/facts.ts';
import type { Game, Simulation } from '../../movement/game.ts';
import type { Command } from '../../movement/run.ts';
import { headingOf, wishYawOf, wrapAngle } from '../../techniques/hands.ts';
import { bestAngle, nextPush } from '../../techniques/push.ts';

/** Turns of the view, in degrees to the left. Any from `from` to `to` gains speed, and `best` gains most. */
export interface StrafeGuide {
  from: number;
  best: number;
  to: number;
  /** The side of the velocity that the keys push to: 1 is left. */
  side: number;
}

export function keysOf({ forward = 0, side = 0 }: Command): Keys {
  if (side === 0) return 'forward';
  return forward === 0 ? 'side' : 'diagonal';
}

/** Where to look with the keys of `command`. Undefined with no keys down, or too slow for the angle to matter. */
export function strafeGuide(game: Game, sim: Simulation, command: Command): StrafeGuide | undefined {
  const wishYaw = wishYawOf(command);
  const push = nextPush({ game, msec: command.msec, keys: keysOf(command) }, sim, command);
  const best = bestAngle(push);
  if (wishYaw === undefined || best === 0) return undefined;
  const angle = wrapAngle(wishYaw - headingOf(sim));
  const side = -Math.sign(command.side ?? 0) || Math.sign(angle) || 1;
  const turnToShadow = (shadow: number): number =>
    (side * Math.acos(clamp(shadow / push.speed, -1, 1))) / DEGREE - angle;
  return {
    from: turnToShadow(push.limit),
    best: side * best - angle,
    to: turnToShadow(-Math.min(push.size / 2, push.limit)),
    side,
  };
}
