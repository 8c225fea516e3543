import type { Quake3Player, Quake3Simulation } from './simulation.ts';

export function runTimers({ player, msec }: Quake3Simulation): void {
  if (player.timer > msec) player.timer -= msec;
  else if (player.timer > 0) stopTimer(player);
  if (player.jumpClock > 0) player.jumpClock -= msec;
  else player.doubleJumping = false;
}

export function stopTimer(player: Quake3Player): void {
  player.timer = 0;
  player.knocked = false;
  player.waterJumping = false;
}
