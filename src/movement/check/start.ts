import type { Game } from '../game.ts';
import type { Run } from '../run.ts';
import type { BaseSimulation } from '../simulation.ts';
import { quote, RunError } from './run-error.ts';

/** Throws if the game has started with the player inside a solid, where they could never move. */
export function checkStart(game: Game, { world, start }: Run, simulation: BaseSimulation): void {
  const { hull, player, solids } = simulation;
  const volume = solids.solids.touching(hull, player.origin);
  if (!volume) return;
  const rest = volume.bounds.maxZ + game.restGap - hull.bottom;
  const advice = volume.cuts.length > 0 ? '' : ` To stand on top of that brush, z must be ${rest}.`;
  const size = `${hull.halfWidth} units to each side, and from ${hull.bottom} to ${hull.top} in height`;
  throw new RunError(
    `start.origin ${quote(start.origin)} puts the player inside world[${world.indexOf(volume.brush)}], or against it. ` +
      `The player's box reaches ${size}.${advice}`,
  );
}
