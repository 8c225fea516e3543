import type { Game } from '../../../movement/game.ts';
import { hopping, timedJumps } from '../../../techniques/hop.ts';
import { type Pilot, swaying } from '../../../techniques/strafe.ts';
import { landingAt } from './pilots.ts';

/** The cap counts the half frame of gravity that comes before the jump, so it bites a hair under its round number. */
export function fastestTakeOff({ jump, defaults }: Game, msec: number): number {
  return Math.sqrt((jump.cap?.above ?? Infinity) ** 2 - ((defaults.gravity * msec) / 2000) ** 2);
}

/** Perfect hops that aim to land at `target`. */
export function capHopper(game: Game, msec: number, target: number, brakes: boolean): Pilot {
  return hopping(timedJumps(), landingAt(target, brakes, { game, msec, keys: game.air.strafeKeys }, swaying(10)));
}
