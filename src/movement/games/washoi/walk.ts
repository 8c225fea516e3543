import { accelerate } from '../../mechanics/accelerate.ts';
import { isFastEnoughToSlide } from './crouchslide.ts';
import { drag, levelDrag } from './drag.ts';
import type { WashoiSimulation } from './simulation.ts';
import { waterJumpHandicap } from './water.ts';

/** Only forward alone runs. Ducking slows a player who is not sliding, nor about to. */
export function wishSpeed(sim: WashoiSimulation): number {
  const { player, input, keys, settings } = sim;
  const runs = keys.forward === 1 && !(player.ducked || input.walk || input.fire || input.aim);
  const crouches = player.ducked && !player.sliding && !isFastEnoughToSlide(sim);
  const speed = runs ? settings.runSpeed : settings.maxSpeed;
  return speed * (crouches ? settings.crouchMultiplier : 1) * waterJumpHandicap(sim);
}

export function walk(sim: WashoiSimulation): void {
  const { player, settings, keys, dt } = sim;
  const wading = player.waterLevel === 1;
  levelDrag(sim, player.sliding ? settings.slideFriction : settings.friction);
  if (wading) drag(sim, settings.waterFriction);
  sim.onStage?.('friction');
  const wishspeed = wading ? sim.wishspeed * (1 - (1 - settings.swimScale) / 3) : sim.wishspeed;
  const push = settings.groundAcceleration * wishspeed * dt;
  sim.onPush?.(wishspeed, push);
  accelerate(player.velocity, keys.wishdir, wishspeed, push);
}
