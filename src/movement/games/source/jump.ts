import { halfGravity } from '../../mechanics/gravity.ts';
import type { SourceSimulation } from './simulation.ts';

export function canJump({ player, rules }: SourceSimulation): boolean {
  const standingUp = player.ducked && player.inDuck;
  return player.onGround && !standingUp && (!player.jumpHeld || rules.autoBhop);
}

/** A standing jump adds to a velocity that gravity has already lowered. A crouched one sets it, and so goes higher. */
export function jump({ player, rules, dt }: SourceSimulation): void {
  player.onGround = false;
  if (player.ducked || player.inDuck) player.velocity.z = rules.jumpSpeed;
  else player.velocity.z += rules.jumpSpeed;
  halfGravity(player.velocity, rules, dt);
}
