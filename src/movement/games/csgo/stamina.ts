import type { CsgoSimulation } from './mechanics.ts';

/** The share of a jump's speed that remains after the stamina penalty. The speed limit is scaled by its square. */
export function freshness({ player }: CsgoSimulation): number {
  return player.stamina === 0 ? 1 : 1 - player.stamina / 100;
}

export function addStamina({ player, settings }: CsgoSimulation, cost: number): void {
  player.stamina = Math.max(0, Math.min(player.stamina + cost, settings.staminaMax));
}

export function recoverStamina({ player, settings, dt }: CsgoSimulation): void {
  if (player.stamina > 0) player.stamina = Math.max(0, player.stamina - settings.staminaRecovery * dt);
}
