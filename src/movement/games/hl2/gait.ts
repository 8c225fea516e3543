import type { Hl2Simulation } from './mechanics.ts';

/** A sprint starts only on the press, and not when fully ducked. So it can last through a jump, but not begin in one. */
export function chooseGait({ player, input, settings }: Hl2Simulation): void {
  const pressed = input.sprint && !player.sprintHeld;
  player.sprintHeld = input.sprint;
  const starts = pressed && player.gait !== 'walking' && !(player.ducked && !player.inDuck);
  const sprinting = starts || (input.sprint && player.gait === 'sprinting');
  if (!settings.suit) player.gait = 'walking';
  else if (sprinting) player.gait = player.ducked && player.onGround ? 'running' : 'sprinting';
  else player.gait = input.walk && !input.duck ? 'walking' : 'running';
}

export function gaitSpeed({ player, settings }: Hl2Simulation): number {
  if (player.gait === 'running') return settings.maxSpeed;
  return player.gait === 'walking' ? settings.walkSpeed : settings.sprintSpeed;
}
