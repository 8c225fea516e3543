import type { Game } from '../../../movement/game.ts';
import { headingOf } from '../../../techniques/hands.ts';
import { type Pilot, swaying } from '../../../techniques/strafe.ts';
import { hopsLateBy } from './jumps.ts';
import { landingAt } from './pilots.ts';

/** Whether the cap leaves less than it allows, and does not merely trim the excess. */
export function capPunishes({ jump: { cap } }: Game): boolean {
  return cap !== undefined && cap.leaves < cap.above;
}

/** Hops that aim to land at `target`. While a jump is `late`, the keys rest. */
export function capHopper(game: Game, msec: number, target: number, brakes: boolean, late = 0): Pilot {
  const jumpKey = hopsLateBy(late);
  const strafer = landingAt(target, brakes, { game, msec, keys: game.air.strafeKeys }, swaying(10));
  return (sim) => {
    const jump = jumpKey(sim, { msec });
    return sim.player.onGround && !jump ? { msec, yaw: headingOf(sim) } : strafer(sim, { jump });
  };
}
