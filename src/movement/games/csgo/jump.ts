import { halfGravity } from '../../mechanics/gravity.ts';
import type { Vector } from '../../vector.ts';
import { JUMP_CAP } from './facts.ts';
import type { CsgoSimulation } from './mechanics.ts';
import { addStamina, freshness } from './stamina.ts';

/** A jump's own penalty is gone before the player comes down, so it is the landing that lowers the next hop. */
export function jump(sim: CsgoSimulation): void {
  const { player, settings } = sim;
  const { velocity } = player;
  if (!player.onGround || (player.jumpHeld && !settings.autoBhop)) return;
  player.onGround = false;
  if (settings.bhopCap) capSpeed(velocity);
  if (player.duckAmount > 0) velocity.z = settings.jumpSpeed;
  else velocity.z += settings.jumpSpeed;
  velocity.z *= freshness(sim);
  addStamina(sim, settings.staminaJumpCost * velocity.z);
  halfGravity(velocity, sim.rules, sim.dt);
}

function capSpeed(velocity: Vector): void {
  const speed = velocity.horizontalLength();
  if (speed <= JUMP_CAP) return;
  velocity.x *= JUMP_CAP / speed;
  velocity.y *= JUMP_CAP / speed;
}
