import { hasRoomToStand, lowerEye, setStance, standUp } from '../source/duck.ts';
import { checkGround } from '../source/ground.ts';
import { RESTED_DUCK_RATE } from '../source/player.ts';
import { DUCK_SHARE, LOWEST_DUCK_RATE } from './facts.ts';
import type { CsgoSimulation } from './mechanics.ts';

/** The duck rate comes back three times as fast once the player is this far from where it was last full. */
const ANCHOR_REACH = 64;
/** While the player stands up, the tall hull returns at this duck amount. */
const TALL_AMOUNT = 0.75;

/** Each press and each release slows the next duck. */
export function tireDuck({ player, input }: CsgoSimulation): void {
  player.duckClock += input.msec;
  if (input.duck ? !player.duckHeld : player.duckHeld) player.duckRate = Math.max(0, player.duckRate - 2);
}

/** The button is refused when the player is too tired, or has ducked too lately. */
export function wantsDuck({ player, input, settings }: CsgoSimulation): boolean {
  if (!input.duck || player.duckRate < LOWEST_DUCK_RATE) return false;
  return player.ducked || player.duckClock >= 1000 * settings.timeBetweenDucks;
}

export function duck(sim: CsgoSimulation, wanted: boolean): void {
  const { duckAmount } = sim.player;
  recoverDuckRate(sim);
  if (wanted && duckAmount < 1) goDown(sim);
  else if (!wanted && duckAmount > 0) comeUp(sim);
  sim.keyScale = sim.usualKeyScale * duckShare(sim);
}

/** The share of the move keys and of the speed limit that a ducking player keeps, in the air too. */
export function duckShare({ player }: CsgoSimulation): number {
  return 1 - (1 - DUCK_SHARE) * player.duckAmount;
}

function recoverDuckRate({ player, dt }: CsgoSimulation): void {
  const { x, y } = player.origin;
  player.duckRate = Math.min(RESTED_DUCK_RATE, player.duckRate + 3 * dt);
  if (player.duckRate === RESTED_DUCK_RATE) {
    player.anchorX = x;
    player.anchorY = y;
  } else if (!player.inDuck && (x - player.anchorX) ** 2 + (y - player.anchorY) ** 2 > ANCHOR_REACH ** 2) {
    player.duckRate = Math.min(RESTED_DUCK_RATE, player.duckRate + 6 * dt);
  }
}

function goDown(sim: CsgoSimulation): void {
  const { player } = sim;
  setDuckAmount(sim, player.onGround ? Math.min(1, player.duckAmount + 0.8 * player.duckRate * sim.dt) : 1);
  if (player.duckAmount < 1) return;
  if (!player.onGround && !player.ducked) player.origin.z += sim.rules.airDuckLift;
  player.ducked = true;
  player.duckClock = 0;
  checkGround(sim);
}

function comeUp(sim: CsgoSimulation): void {
  const { player } = sim;
  if (!hasRoomToStand(sim)) {
    player.duckAmount = 1;
    setStance(sim, true);
  } else if (player.onGround) {
    setDuckAmount(sim, Math.max(0, player.duckAmount - player.duckRate * sim.dt));
    if (player.duckAmount <= TALL_AMOUNT) player.ducked = false;
  } else {
    player.duckAmount = 0;
    standUp(sim);
  }
}

function setDuckAmount(sim: CsgoSimulation, amount: number): void {
  sim.player.duckAmount = amount;
  sim.player.inDuck = amount > 0 && amount < 1;
  lowerEye(sim, amount);
}
