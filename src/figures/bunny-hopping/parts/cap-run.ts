import type { GoldSrcGame } from '../../../movement/games/goldsrc/facts.ts';
import { hopping, timedJumps } from '../../../techniques/hop.ts';
import { type Pilot, swaying } from '../../../techniques/strafe.ts';
import { landingAt } from './pilots.ts';

/** The cap counts the half frame of gravity that comes before the jump, so it bites a hair under its round number. */
export function fastestTakeOff({ capThreshold, defaults }: GoldSrcGame, msec: number): number {
  return Math.sqrt((capThreshold * defaults.maxSpeed) ** 2 - ((defaults.gravity * msec) / 2000) ** 2);
}

/** Perfect hops that aim to land at `target`. */
export function capHopper(game: GoldSrcGame, msec: number, target: number, brakes: boolean): Pilot {
  return hopping(timedJumps(), landingAt(target, brakes, { game, msec, keys: 'side' }, swaying(10)));
}
