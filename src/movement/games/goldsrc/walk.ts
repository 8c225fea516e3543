import { accelerate } from '../../mechanics/accelerate.ts';
import { friction } from '../../mechanics/friction.ts';
import { slide } from '../../mechanics/slide.ts';
import { groundMove } from '../../mechanics/step.ts';
import { Vector } from '../../vector.ts';
import { addBaseVelocity } from './base-velocity.ts';
import { GOLDSRC_SLIDE } from './clip.ts';
import { AIR_SPEED_CAP } from './facts.ts';
import { staminaFactor } from './jump.ts';
import type { GoldSrcSimulation } from './simulation.ts';

const probe = new Vector();

export function groundFriction(sim: GoldSrcSimulation): void {
  const { player, settings } = sim;
  player.velocity.z = 0;
  if (player.velocity.isZero()) return;
  const rate = nearEdge(sim) ? settings.friction * settings.edgeFriction : settings.friction;
  friction(player.velocity, rate, settings.stopSpeed, sim.dt);
}

/** Lowers a whole hull 34 units, from 16 ahead with its centre level with the feet. An edge is where it meets nothing. */
export function nearEdge({ world, hull, player }: GoldSrcSimulation): boolean {
  probe.above(player.origin, hull.bottom).addScaled(player.velocity, 16 / player.velocity.length());
  return world.fits(hull, probe) && world.traceVertical(hull, probe, -34).fraction === 1;
}

export function walkMove(sim: GoldSrcSimulation): void {
  const { player, settings, wish } = sim;
  if (player.stamina > 0) player.velocity.scale(staminaFactor(player));
  const wishspeed = wish.strength * sim.keyScale;
  const push = settings.accelerate * wishspeed * sim.dt;
  sim.onPush?.(wishspeed, push);
  accelerate(player.velocity, wish.direction, wishspeed, push);
  sim.onStage?.('accelerate');
  if (sim.carried) addBaseVelocity(sim);
  groundMove(sim, GOLDSRC_SLIDE, settings.stepSize);
}

/** The limit drops to 30 in the air, but the push is still worked out from the full wish speed. */
export function airMove(sim: GoldSrcSimulation): void {
  const { player, settings, wish } = sim;
  const wishspeed = wish.strength * sim.keyScale;
  const limit = Math.min(wishspeed, AIR_SPEED_CAP);
  const push = settings.airAccelerate * wishspeed * sim.dt;
  sim.onPush?.(limit, push);
  accelerate(player.velocity, wish.direction, limit, push);
  sim.onStage?.('accelerate');
  if (sim.carried) addBaseVelocity(sim);
  slide(sim, GOLDSRC_SLIDE, true);
}
