import { isOnGround, quarterFindsFloor, setGround } from '../source/ground.ts';
import { dropToFloor } from '../source/walk.ts';
import type { Tf2Simulation } from './mechanics.ts';

/** A tick inherits the last one's ground check, unless a blast has since thrown the player up fast enough. */
export function leaveGround(sim: Tf2Simulation): void {
  const { player } = sim;
  if (player.firstTick || player.velocity.z > sim.rules.maxRise) player.onGround = false;
  if (!player.firstTick) return;
  checkGround(sim);
  sim.onStage?.('classify');
}

export function checkGround(sim: Tf2Simulation): void {
  const { player } = sim;
  setGround(sim, player.onGround ? staysOnGround(sim) : isOnGround(sim));
  if (!player.onGround) return;
  player.airDucks = 0;
  player.doubleJumpSpent = false;
}

/** A player who was on the ground is pulled onto any floor within a step below. A landing does not move them. */
function staysOnGround(sim: Tf2Simulation): boolean {
  const { world, player, rules } = sim;
  if (player.velocity.z > rules.maxRise) return false;
  const reach = rules.reach + rules.stepSize;
  const trace = world.traceVertical(sim.hull, player.origin, -reach);
  dropToFloor(player.origin, trace);
  return trace.hitFloor() || quarterFindsFloor(sim, reach);
}
