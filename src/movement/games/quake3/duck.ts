import { STANDING_HULL } from './hulls.ts';
import type { Quake3Simulation } from './simulation.ts';

/** A duck is instant, on the ground or in the air. Only the top of the hull moves, so it never lifts the feet. */
export function duck({ world, player, game, up }: Quake3Simulation): void {
  if (up < 0) player.ducked = true;
  else if (player.ducked) player.ducked = !world.fits(STANDING_HULL, player.origin);
  player.viewZ = player.ducked ? game.body.ducked.eye : game.body.standing.eye;
}
