import { slowDown } from '../../mechanics/friction.ts';
import type { Quake3Player, Quake3Simulation } from './simulation.ts';

/** On a slick floor, or just after a knock, the ground gives no friction and little grip. */
export function isSkidding(player: Quake3Player): boolean {
  return player.onSlick || player.knocked;
}

export function friction({ player, settings, game, dt }: Quake3Simulation): void {
  const { velocity, onGround, waterLevel } = player;
  const squaredSpeed = velocity.x * velocity.x + velocity.y * velocity.y + (onGround ? 0 : velocity.z * velocity.z);
  if (squaredSpeed < 1) velocity.set(0, 0, velocity.z);
  if (squaredSpeed < 1 || (!onGround && waterLevel === 0)) return;
  const speed = Math.sqrt(squaredSpeed);
  let loss = speed * waterLevel * game.waterFriction * dt;
  if (onGround && waterLevel <= 1 && !isSkidding(player)) {
    loss += Math.max(speed, settings.stopSpeed) * settings.friction * dt;
  }
  slowDown(velocity, speed, loss);
}
