import type { Point } from '../../vector.ts';
import { GROUND_REACH } from './facts.ts';
import type { GoldSrcPlayer, GoldSrcSimulation } from './simulation.ts';

/** A push leaves the velocity alone and sets the base velocity. Pushes that act in the same frame add up. */
export function push(player: GoldSrcPlayer, velocity: Point): void {
  if (player.pushed) player.baseVelocity.addScaled(velocity, 1);
  else player.baseVelocity.copy(velocity);
  player.pushed = true;
}

/** On the first frame without a push, the base velocity becomes the player's own. */
export function renewBaseVelocity(sim: GoldSrcSimulation): void {
  const { player } = sim;
  if (sim.world.hasTriggers && player.onGround) rideConveyor(sim);
  sim.carried = player.pushed;
  player.pushed = false;
  if (sim.carried || player.baseVelocity.isZero()) return;
  player.velocity.addScaled(player.baseVelocity, 1 + sim.dt / 2);
  player.baseVelocity.set(0, 0, 0);
}

function rideConveyor({ world, hull, player }: GoldSrcSimulation): void {
  const { conveyor } = world.traceVertical(hull, player.origin, -GROUND_REACH);
  if (!conveyor.isZero()) push(player, conveyor);
}

/** The upward part of a push is an acceleration, like gravity, and the ground cancels it likewise. */
export function liftByPush({ player, dt }: GoldSrcSimulation): void {
  player.velocity.z += player.baseVelocity.z * dt;
  player.baseVelocity.z = 0;
}

/** The base velocity joins in for the move alone, so on land neither friction nor the move keys see it. */
export function addBaseVelocity({ player }: GoldSrcSimulation): void {
  player.velocity.addScaled(player.baseVelocity, 1);
}

export function removeBaseVelocity({ player }: GoldSrcSimulation): void {
  player.velocity.addScaled(player.baseVelocity, -1);
}
