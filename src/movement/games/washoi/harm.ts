import { ARMOR_SHARE, NEVER } from './facts.ts';
import type { WashoiPlayer } from './player.ts';
import type { WashoiSimulation } from './simulation.ts';
import { liquidAtFeet } from './water.ts';

const DROWNING_STEP = 2;
const WORST_DROWNING = 15;
/** A tolerance, so that rounding cannot put a drop of exactly 384 or 512 in the damage band below. */
const ROUNDING = 1e-9;

export function hurt(player: WashoiPlayer, damage: number): void {
  const absorbed = Math.min(player.armor, damage * ARMOR_SHARE);
  player.armor -= absorbed;
  player.health -= damage - absorbed;
}

/** A fall is measured from floor to floor, not by its speed. Liquids and ladders start it afresh. */
export function measureFall(sim: WashoiSimulation): void {
  const { player, input, settings } = sim;
  const height = player.origin.z;
  if (player.waterLevel > 0 || player.onLadder) player.fallFrom = height;
  if (player.onGround && player.falling) {
    const softening = input.duck ? settings.fallCrouchSoften : 0;
    if (settings.fallDamage && !player.freeLanding) land(sim, player.fallFrom - height - softening + ROUNDING);
    player.freeLanding = false;
  }
  if (player.onGround) player.fallFrom = height;
  player.falling = !player.onGround;
}

/** The third band leaves 1 health, so a longer fall can be the safer one. */
function land({ player, settings }: WashoiSimulation, drop: number): void {
  const { fallDamageMin: min, fallDamageFull: full, fallDamageFatal: fatal } = settings;
  if (drop < min) return;
  if (drop >= fatal) {
    player.health = 0;
  } else if (drop >= full) {
    player.armor = 0;
    player.health = Math.min(player.health, 1);
  } else {
    hurt(player, Math.round((100 * (drop - min)) / (full - min)));
  }
}

/** Slime and lava hurt on first contact and then once a second. */
export function burn(sim: WashoiSimulation): void {
  const { player, settings } = sim;
  const liquid = liquidAtFeet(sim);
  if (liquid !== 'slime' && liquid !== 'lava') {
    player.burnedAt = NEVER;
  } else if (player.since(player.burnedAt) >= 1000) {
    hurt(player, player.waterLevel * (liquid === 'lava' ? settings.lavaDamage : settings.slimeDamage));
    player.burnedAt = player.clock;
  }
}

/** Drowning goes through armour. One tick with the head out restores all the air. */
export function drown({ player, settings }: WashoiSimulation): void {
  if (player.waterLevel < 3) {
    player.drownsAt = NEVER;
    return;
  }
  if (player.drownsAt === NEVER) {
    player.drownsAt = player.clock + settings.airSeconds * 1000;
    player.drownDamage = 0;
  }
  if (player.clock < player.drownsAt) return;
  player.drownDamage = Math.min(WORST_DROWNING, player.drownDamage + DROWNING_STEP);
  player.health -= player.drownDamage;
  player.drownsAt = player.clock + 1000;
}
