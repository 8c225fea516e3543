import { ZERO } from '../../vector.ts';
import { FLOOR_NORMAL } from '../../world/trace.ts';
import { GROUND_REACH } from './facts.ts';
import type { Quake3Simulation } from './simulation.ts';

const LANDING_MSEC = 250;
const IMPACT_SHARE_BY_WATER_LEVEL = [1, 0.5, 0.25, 0];

/**
 * Traces down for the ground. A frame reuses the last trace of the frame before, unless the hull or place has changed.
 */
export function traceGround(sim: Quake3Simulation): void {
  const { player, hull } = sim;
  const { normal, slick } = sim.world.traceVertical(hull, player.origin, -GROUND_REACH);
  sim.below = normal;
  sim.testedHull = hull;
  player.onSlick = slick;
}

/**
 * Decides whether the player is on the ground. It leaves the velocity alone, so they may keep all the speed of a fall.
 */
export function checkGround(sim: Quake3Simulation): void {
  const { player } = sim;
  const normal = sim.below;
  const thrownOff = player.velocity.z > 0 && player.velocity.dot(normal) > 10;
  const wasOnGround = player.onGround;
  player.groundNormal = thrownOff ? ZERO : normal;
  player.onGround = player.groundNormal.z >= FLOOR_NORMAL;
  if (!player.onGround) return;
  if (player.waterJumping) {
    player.waterJumping = false;
    player.timer = 0;
  }
  if (!wasOnGround) land(sim);
}

function land({ player, settings, startHeight, startRise, startWaterLevel }: Quake3Simulation): void {
  const squaredSpeed = startRise * startRise - 2 * settings.gravity * (player.origin.z - startHeight);
  const share = (player.ducked ? 2 : 1) * (IMPACT_SHARE_BY_WATER_LEVEL[startWaterLevel] as number);
  const impact = (squaredSpeed / 10000) * share;
  if (impact > 60) player.damage += 10;
  else if (impact > 40) player.damage += 5;
  if (startRise < -200) player.timer = LANDING_MSEC;
}
