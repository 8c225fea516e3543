import { Vector } from '../../vector.ts';
import { DEADSTRAFE_GRIP } from './facts.ts';
import type { SourceSimulation } from './simulation.ts';

const column = new Vector();

/**
 * Looks for ground without moving the player. Rising slowly enough to be tested, with no ground, costs grip: the
 * deadstrafe.
 */
export function checkGround(sim: SourceSimulation): void {
  setGround(sim, sim.resting || isOnGround(sim));
  sim.resting = false;
}

export function setGround({ player, rules }: SourceSimulation, onGround: boolean): void {
  const rise = player.velocity.z;
  player.onGround = onGround;
  if (onGround) player.velocity.z = 0;
  player.grip = !onGround && rise > 0 && rise <= rules.maxRise ? DEADSTRAFE_GRIP : 1;
}

export function isOnGround(sim: SourceSimulation): boolean {
  const { origin, velocity } = sim.player;
  if (velocity.z > sim.rules.maxRise) return false;
  const trace = sim.world.traceVertical(sim.hull, origin, -sim.rules.reach);
  // Where the whole hull meets nothing, no part of it can.
  if (trace.fraction === 1 && !trace.startsSolid && !trace.endsSolid) return false;
  return trace.hitFloor() || quarterFindsFloor(sim, sim.rules.reach);
}

/** A steep plane may stop the hull while one of its corners stands over a floor. */
export function quarterFindsFloor({ world, player, hulls }: SourceSimulation, reach: number): boolean {
  const quarter = player.ducked ? hulls.duckedQuarter : hulls.standingQuarter;
  const { x, y, z } = player.origin;
  const shift = quarter.halfWidth;
  for (let corner = 0; corner < 4; corner++) {
    column.set(corner & 1 ? x + shift : x - shift, corner & 2 ? y + shift : y - shift, z);
    if (world.traceVertical(quarter, column, -reach).hitFloor()) return true;
  }
  return false;
}

/** How fast an airborne player is coming down. */
export function fallSpeedOf({ player }: SourceSimulation): number {
  return player.onGround ? 0 : -player.velocity.z;
}
