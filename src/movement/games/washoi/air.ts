import { RADIANS_PER_DEGREE } from '../../input.ts';
import { accelerate } from '../../mechanics/accelerate.ts';
import { Vector } from '../../vector.ts';
import { airFade, LEAST_FADE } from './fade.ts';
import { scaleLevel, turnLevel } from './level.ts';
import type { WashoiSimulation } from './simulation.ts';
import { isSwimming } from './water.ts';

const change = new Vector();

/** A whole tick of gravity comes before the move, and it pulls harder on the way down. */
export function fall({ player, settings, dt }: WashoiSimulation): void {
  const { velocity } = player;
  if (player.onGround) {
    if (velocity.z < 0) velocity.z = 0;
  } else if (player.waterJumping || !(player.onLadder || isSwimming(player))) {
    velocity.z -= settings.gravity * dt * (velocity.z < 0 ? settings.fallingGravityMultiplier : 1);
  }
}

/** The keys that are held choose one of three laws of air movement: `sideStrafe`, `diagonalStrafe`, or steering. */
export function airMove(sim: WashoiSimulation): void {
  const { keys, player } = sim;
  if (!keys.any) return;
  const speed = player.velocity.horizontalLength();
  const fade = airFade(speed, sim.settings);
  // A tiny speed underflows to 0 when it is squared, and then has no heading to steer.
  if (keys.side === 0 && speed > 0 && player.velocity.dot(keys.wishdir) > 0) {
    if (sim.manual) steer(sim, speed, fade);
    else chase(sim, speed, fade);
  } else if (fade > LEAST_FADE) {
    if (keys.forward === 0) sideStrafe(sim, fade);
    else diagonalStrafe(sim, fade);
  }
}

/** A side key alone, as in Quake: a strong push up to a low limit. */
function sideStrafe(sim: WashoiSimulation, fade: number): void {
  const limit = Math.min(sim.wishspeed, sim.settings.maxAirSpeed);
  const push = sim.settings.strafeAcceleration * limit * fade * sim.dt;
  sim.onPush?.(limit, push);
  accelerate(sim.player.velocity, sim.keys.wishdir, limit, push);
}

/** A diagonal, or a key against the motion, as in Quake III: a weak push up to the full wish speed. */
function diagonalStrafe(sim: WashoiSimulation, fade: number): void {
  const push = sim.settings.airAcceleration * sim.wishspeed * fade * sim.dt;
  sim.onPush?.(sim.wishspeed, push);
  accelerate(sim.player.velocity, sim.keys.wishdir, sim.wishspeed, push);
}

/** Forward or back alone, by the manual: the heading turns toward the wish at a fixed rate and at no cost. */
function steer({ player, keys, settings, wishspeed, dt }: WashoiSimulation, speed: number, fade: number): void {
  const { velocity } = player;
  const { wishdir } = keys;
  const gain = Math.min(settings.airAcceleration * wishspeed * fade * dt, Math.max(0, wishspeed - speed));
  const apart = Math.atan2(velocity.x * wishdir.y - velocity.y * wishdir.x, velocity.dot(wishdir));
  const turn = Math.sign(apart) * Math.min(Math.abs(apart), settings.airControl * RADIANS_PER_DEGREE * dt);
  turnLevel(velocity, turn);
  if (gain > 0) scaleLevel(velocity, (speed + gain) / speed);
}

/** Forward or back alone, by the code, as in Warsow: the velocity chases a slightly faster one along the wish. */
function chase(sim: WashoiSimulation, speed: number, fade: number): void {
  const { velocity } = sim.player;
  change
    .copy(sim.keys.wishdir)
    .scale(chasedSpeed(sim, speed, fade))
    .addScaled(velocity, -1);
  change.z = 0;
  const longest = 4 * sim.settings.maxSpeed * sim.dt;
  const length = change.length();
  if (length > longest) change.scale(longest / length);
  // A fifth of any braking is given back.
  const braking = Math.max(0, -change.dot(velocity) / speed);
  scaleLevel(velocity, 1 + (0.2 * braking) / speed);
  velocity.addScaled(change, 1);
}

function chasedSpeed({ settings, wishspeed, dt }: WashoiSimulation, speed: number, fade: number): number {
  const { maxSpeed, topSpeed } = settings;
  const push = maxSpeed * fade * dt;
  if (wishspeed > 1.01 * speed) return Math.min(wishspeed, speed + 1.00001 * push);
  const headroom = topSpeed > maxSpeed ? Math.max(0, (topSpeed - speed) / (topSpeed - maxSpeed)) : 0;
  return Math.max(speed, maxSpeed) + 0.1593 * push * headroom;
}
