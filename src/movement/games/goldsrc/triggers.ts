import type { Triple } from '../../run.ts';
import { Vector } from '../../vector.ts';
import { push } from './base-velocity.ts';
import { INNER_DUCKED_HULL, INNER_STANDING_HULL } from './hulls.ts';
import type { GoldSrcSimulation } from './simulation.ts';

const pushVelocity = new Vector();

/** Only the end of a move is tested, so a fast player can pass through a thin trigger. */
export function touchTriggers(sim: GoldSrcSimulation): void {
  const { world, player } = sim;
  const hull = player.ducked ? INNER_DUCKED_HULL : INNER_STANDING_HULL;
  for (const { kind, brush, once } of world.triggersAt(hull, player.origin)) {
    if (kind === 'teleporter' && brush.target) {
      teleport(sim, brush.target, brush.yaw ?? 0);
      // The player is no longer where the other triggers are.
      return;
    }
    if (!brush.velocity) continue;
    pushVelocity.read(brush.velocity);
    if (once) pushOnce(sim, once);
    else push(player, pushVelocity);
  }
}

/** The player arrives at rest, with their feet one unit above the target. */
function teleport(sim: GoldSrcSimulation, target: Triple, yaw: number): void {
  const { player } = sim;
  player.origin.read(target).z += 1 - sim.hull.bottom;
  player.velocity.set(0, 0, 0);
  player.baseVelocity.set(0, 0, 0);
  player.onGround = sim.classified = false;
  sim.turnedTo = yaw;
}

function pushOnce(sim: GoldSrcSimulation, bit: number): void {
  const { player } = sim;
  if (player.spentPushes & bit) return;
  player.spentPushes |= bit;
  player.velocity.addScaled(pushVelocity, 1);
  if (player.velocity.z > 0) player.onGround = sim.classified = false;
}
