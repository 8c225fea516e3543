import { ZERO } from '../../vector.ts';
import { DOUBLE_JUMP_MSEC } from './facts.ts';
import type { Quake3Simulation } from './simulation.ts';

export function jump(sim: Quake3Simulation): void {
  const { player } = sim;
  player.jumpHeld = true;
  player.onGround = false;
  player.groundNormal = ZERO;
  if (sim.game.proMode) proModeLaunch(sim);
  else player.velocity.z = sim.settings.jumpSpeed;
}

/** CPM keeps the speed of running up a ramp, and rewards a second jump soon after the first. */
function proModeLaunch({ player, settings }: Quake3Simulation): void {
  player.velocity.z = Math.max(0, player.velocity.z) + settings.jumpSpeed;
  if (player.jumpClock > 0) {
    player.velocity.z += settings.doubleJumpBoost;
    player.doubleJumping = true;
  }
  player.jumpClock = DOUBLE_JUMP_MSEC;
}
