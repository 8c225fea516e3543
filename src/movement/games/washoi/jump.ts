import { boostOutOfSlide, endSlide } from './crouchslide.ts';
import { jumpOffLadder } from './ladder.ts';
import type { WashoiSimulation } from './simulation.ts';
import { isSwimming } from './water.ts';

export function isFreshJump({ player, input }: WashoiSimulation): boolean {
  return input.jump && !player.jumpHeld;
}

/** Leaving the ground readies the next hop even with jump held. A wall jump needs the key to come up in the air. */
export function noteJumpKey({ player, input, manual }: WashoiSimulation): void {
  if (!input.jump || !player.onGround) player.jumpSpent = false;
  if (!input.jump && !player.onGround) player.wallJumpArmed = true;
  if (manual && input.jump && (player.onLadder || isSwimming(player))) player.wallJumpArmed = false;
}

export function jump(sim: WashoiSimulation): void {
  const { player, input } = sim;
  if (!input.jump || isSwimming(player)) return;
  if (player.onLadder) jumpOffLadder(sim);
  else if (player.onGround && !player.jumpSpent) groundJump(sim);
}

/** The rest of the tick is an air tick, so a hop on the first grounded tick meets no friction. */
function groundJump(sim: WashoiSimulation): void {
  const { player, settings } = sim;
  if (player.sliding && sim.manual) boostOutOfSlide(sim);
  else if (player.sliding) endSlide(player);
  player.velocity.z = settings.jumpVelocity;
  player.onGround = false;
  player.jumpSpent = true;
  player.wallJumpArmed = false;
}
