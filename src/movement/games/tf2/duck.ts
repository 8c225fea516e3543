import { holdDuck, releaseDuck, slowDuckedKeys } from '../source/duck.ts';
import type { Tf2Simulation } from './mechanics.ts';

const DUCK_LOCK_MSEC = 300;
const MAX_AIR_DUCKS = 2;

/**
 * Whether the duck button counts as down. At times the game ignores it, so a landing can release a key that is held.
 */
export function duckCounts({ player, settings }: Tf2Simulation): boolean {
  if (!settings.limitDucks) return true;
  if (player.ducked && player.inDuck) return false;
  return player.onGround ? player.duckLock === 0 : player.airDucks < MAX_AIR_DUCKS;
}

/** The ctap needs no rule: a duck let go just after take-off has no room to stand, and so ducks without the lift. */
export function duck(sim: Tf2Simulation, down: boolean): void {
  const { player } = sim;
  slowDuckedKeys(sim);
  if (down) {
    holdDuck(sim);
  } else if (player.ducked || player.inDuck) {
    if (player.duckHeld) player.duckLock = DUCK_LOCK_MSEC;
    if (player.duckHeld && !player.onGround) player.airDucks++;
    releaseDuck(sim);
  }
}
