import { canJump, jump } from '../source/jump.ts';
import { BOOST, JUMP_MSEC } from './facts.ts';
import type { Hl2Simulation } from './mechanics.ts';

export function boostedJump(sim: Hl2Simulation): void {
  const { player } = sim;
  if (!canJump(sim) || player.recovering) return;
  player.jumpTimer = JUMP_MSEC;
  player.leapt = true;
  boost(sim);
  jump(sim);
}

/**
 * Above the cap the boost is negative, and is meant as a brake. But its direction comes from the view and the key,
 * never from the velocity, so a player who looks backwards doubles their excess at every jump.
 */
function boost({ player, input, view, settings, keyScale, topSpeed }: Hl2Simulation): void {
  const share = player.gait === 'sprinting' || player.ducked ? BOOST.lowShare : BOOST.share;
  const forward = input.forward * keyScale;
  const cap = settings.boostCap ? (1 + share) * topSpeed : Infinity;
  const gain = Math.min(share * Math.abs(forward), cap - player.velocity.horizontalLength());
  player.velocity.addScaled(view.heading, forward < 0 ? -gain : gain);
}
