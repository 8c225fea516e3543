import { halfGravity } from '../../mechanics/gravity.ts';
import type { SourceSimulation } from './simulation.ts';

/** A standing jump adds to a velocity that gravity has already lowered. A crouched one sets it, and so goes higher. */
export function jump({ player, settings, dt }: SourceSimulation): void {
  const standingUp = player.ducked && player.inDuck;
  if (!player.onGround || standingUp || (player.jumpHeld && !settings.autoBhop)) return;
  player.onGround = false;
  if (player.ducked || player.inDuck) player.velocity.z = settings.jumpSpeed;
  else player.velocity.z += settings.jumpSpeed;
  halfGravity(player.velocity, settings, dt);
}
