import { limitVelocity } from '../../mechanics/gravity.ts';
import { canJump, jump } from '../source/jump.ts';
import { CLASSES, JUMP_CAP_SHARE } from './facts.ts';
import type { Tf2Simulation } from './mechanics.ts';

export function cappedJump(sim: Tf2Simulation): void {
  const { player, rules } = sim;
  if (player.ducked || !canJump(sim)) return;
  player.velocity.shorten(JUMP_CAP_SHARE * rules.maxSpeed);
  jump(sim);
}

/** The scout's second jump replaces the velocity with the wish, so it can turn right round. */
export function doubleJump({ player, wish, keyScale, settings }: Tf2Simulation): void {
  const { airJump } = CLASSES[settings.class];
  if (!airJump || player.doubleJumpSpent || (player.ducked && player.inDuck)) return;
  player.velocity.copy(wish.direction).scale(wish.strength * keyScale);
  player.velocity.z = airJump;
  limitVelocity(player.velocity, settings.maxVelocity);
  player.doubleJumpSpent = true;
  player.airDucks = 0;
}
