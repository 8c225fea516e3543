import type { Simulation } from '../movement/game.ts';
import type { Pilot } from '../techniques/strafe.ts';

/** A ducktap that is still in the air after this many frames has gone over an edge. */
const LONGEST_TAP = 30;

export function speedOf({ player: { velocity } }: Simulation): number {
  return Math.hypot(velocity.x, velocity.y);
}

/** Whether a ducktap now would come down again without meeting a riser. */
export function tapIsClean(sim: Simulation, pilot: Pilot): boolean {
  const trial = sim.copy();
  trial.step(pilot(trial, { duck: true }));
  const speed = speedOf(trial);
  for (let frames = 0; frames < LONGEST_TAP; frames++) {
    trial.step(pilot(trial));
    if (speedOf(trial) < speed - 1) return false;
    if (trial.player.onGround) break;
  }
  return true;
}
