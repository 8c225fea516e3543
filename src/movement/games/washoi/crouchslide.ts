import { scaleLevel } from './level.ts';
import type { WashoiPlayer } from './player.ts';
import type { WashoiSimulation } from './simulation.ts';
import { isSwimming } from './water.ts';

const SLOWEST_SLIDE = 50;
/** A slide must be older than this for a jump in mid-air. */
const AIR_JUMP_MSEC = 100;

export function crouchslide(sim: WashoiSimulation): void {
  const { player, input } = sim;
  if (player.sliding) continueSlide(sim);
  else if (input.duck && player.onGround && !player.onLadder && !isSwimming(player)) trySlide(sim);
}

/** Whether the player is fast enough to start a slide. It is false during the cooldown, whatever the speed. */
export function isFastEnoughToSlide({ player, settings }: WashoiSimulation): boolean {
  const rested = player.since(player.slideEndedAt) >= settings.slideCooldown;
  return rested && player.velocity.horizontalLength() >= settings.slideMinSpeed;
}

/** Starts a slide if it can. This runs after the tick's friction, so it sees the speed that friction left. */
function trySlide(sim: WashoiSimulation): void {
  const { player, settings } = sim;
  if (!isFastEnoughToSlide(sim)) return;
  scaleLevel(player.velocity, settings.slideSpeedMultiplier);
  player.sliding = true;
  player.slideStartedAt = player.clock;
}

/** The manual's rules apply `slideDecay` once a tick, and the code's rules once a second. */
function continueSlide(sim: WashoiSimulation): void {
  const { player, input, settings, manual } = sim;
  const speed = player.velocity.horizontalLength();
  const age = player.since(player.slideStartedAt);
  if (speed < SLOWEST_SLIDE || age >= settings.slideDuration || !(input.duck || manual)) {
    endSlide(player);
  } else if (input.jump && !player.onGround && age > AIR_JUMP_MSEC) {
    boostOutOfSlide(sim);
    player.velocity.z = settings.jumpVelocity;
    if (manual) player.wallJumpArmed = false;
  } else {
    const loss = manual ? settings.slideDecay : settings.slideDecay * sim.dt;
    scaleLevel(player.velocity, Math.max(SLOWEST_SLIDE, speed - loss) / speed);
  }
}

export function boostOutOfSlide({ player, settings }: WashoiSimulation): void {
  scaleLevel(player.velocity, settings.slideJumpBoost);
  endSlide(player);
}

export function endSlide(player: WashoiPlayer): void {
  player.sliding = false;
  player.slideEndedAt = player.clock;
}
