import { Vector } from '../../vector.ts';
import { DEADSTRAFE_GRIP, GROUND_REACH, MAX_GROUND_RISE } from './facts.ts';
import { DUCKED_QUARTER, STANDING_QUARTER } from './hulls.ts';
import type { SourceSimulation } from './simulation.ts';

const column = new Vector();

/** Never moves the player. One who rises slowly enough to be tested, and finds no ground, loses grip: the deadstrafe. */
export function checkGround(sim: SourceSimulation): void {
  const { player } = sim;
  const rise = player.velocity.z;
  player.onGround = isOnGround(sim);
  if (player.onGround) player.velocity.z = 0;
  player.grip = !player.onGround && rise > 0 && rise <= MAX_GROUND_RISE ? DEADSTRAFE_GRIP : 1;
}

export function isOnGround(sim: SourceSimulation): boolean {
  const { origin, velocity } = sim.player;
  if (velocity.z > MAX_GROUND_RISE) return false;
  const trace = sim.world.traceVertical(sim.hull, origin, -GROUND_REACH);
  // Where the whole hull meets nothing, no part of it can.
  if (trace.fraction === 1 && !trace.startsSolid && !trace.endsSolid) return false;
  return trace.hitFloor() || quarterFindsFloor(sim);
}

/** A steep plane may stop the hull while one of its corners stands over a floor. */
function quarterFindsFloor({ world, player }: SourceSimulation): boolean {
  const quarter = player.ducked ? DUCKED_QUARTER : STANDING_QUARTER;
  const { x, y, z } = player.origin;
  const shift = quarter.halfWidth;
  for (let corner = 0; corner < 4; corner++) {
    column.set(corner & 1 ? x + shift : x - shift, corner & 2 ? y + shift : y - shift, z);
    if (world.traceVertical(quarter, column, -GROUND_REACH).hitFloor()) return true;
  }
  return false;
}
