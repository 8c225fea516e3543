import { depth, isWet } from '../../mechanics/depth.ts';
import type { Point } from '../../vector.ts';
import { INNER_POINT } from '../../world/hull.ts';
import type { Trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { GROUND_REACH, MAX_GROUND_RISE } from './facts.ts';
import type { GoldSrcSimulation } from './simulation.ts';

/** Decides whether the player is in water and on the ground. It pulls them onto a floor, but leaves velocity alone. */
export function classify(sim: GoldSrcSimulation): void {
  const { player } = sim;
  measureWater(sim);
  const ground = findGround(sim);
  player.onGround = ground !== undefined;
  sim.classified = ground ? ground.fraction === 0 : player.velocity.z <= MAX_GROUND_RISE;
  if (!ground) return;
  player.waterJumpTimer = 0;
  if (player.waterLevel < 2) player.origin.copy(ground.end);
}

/** The game classifies again at the start of a frame. That is skipped only where it would give the same answer. */
export function reclassify(sim: GoldSrcSimulation): void {
  if (!sim.classified || sim.player.velocity.z > MAX_GROUND_RISE) classify(sim);
}

/** No contact is needed: a floor within two units is ground, unless the player is rising fast. */
export function findGround({ world, hull, player }: GoldSrcSimulation): Trace | undefined {
  if (player.velocity.z > MAX_GROUND_RISE) return undefined;
  const trace = world.traceVertical(hull, player.origin, -GROUND_REACH);
  return trace.hitFloor() ? trace : undefined;
}

export function measureWater({ world, hull, player }: GoldSrcSimulation): void {
  if (!world.hasLiquids) return;
  player.waterLevel = depth(world, player.origin, hull.bottom + 1, 0, player.viewZ, isOpenWater);
}

function isOpenWater(world: World, point: Point): boolean {
  return isWet(world, point) && world.fits(INNER_POINT, point);
}
