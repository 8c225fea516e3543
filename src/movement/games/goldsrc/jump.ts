import { halfGravity } from '../../mechanics/gravity.ts';
import { JUMP_SPEED, LONG_JUMP_FORWARD, LONG_JUMP_SPEED, STAMINA_COST } from './facts.ts';
import type { GoldSrcPlayer, GoldSrcSimulation } from './simulation.ts';

/** A jump needs the ground and a fresh press. */
export function jump(sim: GoldSrcSimulation): void {
  const { player, settings } = sim;
  if (!player.onGround || player.jumpHeld) return;
  player.onGround = false;
  if (settings.bhopCap) capBunnyHop(sim);
  if (canLongJump(sim)) longJump(sim);
  else player.velocity.z = JUMP_SPEED * staminaFactor(player);
  player.stamina = sim.game.jumpStamina;
  // The jump's speed has overwritten this frame's first half of gravity, so that is applied again.
  halfGravity(player.velocity, settings, sim.dt);
}

/** A speed over the threshold is not trimmed to it but cut to well below. */
function capBunnyHop({ player, game, maxSpeed }: GoldSrcSimulation): void {
  const threshold = game.capThreshold * maxSpeed;
  const speed = player.velocity.length();
  if (speed > threshold) player.velocity.scale((game.capPenalty * threshold) / speed);
}

/**
 * The share of speed that stamina leaves: 0.75 just after a jump in CS 1.6, rising to 1. It is always 1 in Half-Life.
 */
export function staminaFactor(player: GoldSrcPlayer): number {
  return 1 - STAMINA_COST * player.stamina;
}

function canLongJump({ player, game, settings, input }: GoldSrcSimulation): boolean {
  const justDucked = input.duck && (player.inDuck || player.ducked) && player.duckTimer > 0;
  return game.hasLongJump && settings.longJump && justDucked && player.velocity.length() > 50;
}

function longJump({ player, view }: GoldSrcSimulation): void {
  player.velocity.copy(view.forward).scale(LONG_JUMP_FORWARD);
  player.velocity.z = LONG_JUMP_SPEED;
}
