import { accelerate } from '../../mechanics/accelerate.ts';
import { deflect } from '../../mechanics/clip.ts';
import { wishdir } from '../../mechanics/wish.ts';
import { type Point, Vector } from '../../vector.ts';
import { DUCK_SLOWDOWN, JUMP_MOVE } from './facts.ts';
import { fly } from './fly.ts';
import { friction, isSkidding } from './friction.ts';
import { jump } from './jump.ts';
import type { Quake3Simulation } from './simulation.ts';
import { stepSlide } from './step.ts';
import { inputScale } from './wish.ts';

const axis = new Vector();

export function walk(sim: Quake3Simulation): void {
  const { player } = sim;
  const jumps = sim.up >= JUMP_MOVE && !player.jumpHeld;
  if (jumps) jump(sim);
  // A key still held from the last jump counts for nothing on the ground.
  else if (sim.up >= JUMP_MOVE) sim.up = 0;
  sim.onStage?.('jump');
  if (jumps) fly(sim);
  else run(sim);
}

export function run(sim: Quake3Simulation): void {
  const { velocity, groundNormal } = sim.player;
  friction(sim);
  sim.onStage?.('friction');
  groundAccelerate(sim);
  sim.onStage?.('accelerate');
  followGround(velocity, groundNormal);
  sim.onStage?.('clip');
  if (velocity.x !== 0 || velocity.y !== 0) stepSlide(sim, false);
}

export function groundAccelerate(sim: Quake3Simulation): void {
  const { player, settings, game, dt } = sim;
  let wishspeed = inputScale(sim) * slopeWish(sim);
  if (player.ducked) wishspeed = Math.min(wishspeed, settings.maxSpeed * DUCK_SLOWDOWN);
  if (player.waterLevel > 0) wishspeed = Math.min(wishspeed, settings.maxSpeed * game.wadeShare);
  const skidding = isSkidding(player);
  const rate = skidding && !game.proMode ? settings.airAccelerate : settings.accelerate;
  accelerate(player.velocity, wishdir, wishspeed, rate * wishspeed * dt);
  if (skidding) player.velocity.z -= settings.gravity * dt;
}

/** Turns the velocity along the ground at its full length. If that is still the speed of a fall, it is an overbounce. */
export function followGround(velocity: Vector, normal: Point): void {
  const speed = velocity.length();
  deflect(velocity, normal);
  velocity.normalize();
  velocity.scale(speed);
}

/** Points `wishdir` where the keys ask to go, along the ground, and returns the keys' length. */
function slopeWish({ view, input, player }: Quake3Simulation): number {
  wishdir.copy(tilt(view.heading, player.groundNormal)).scale(input.forward);
  wishdir.addScaled(tilt(view.right, player.groundNormal), input.side);
  return wishdir.normalize();
}

function tilt(direction: Point, normal: Point): Point {
  if (normal.z === 1 && normal.x === 0 && normal.y === 0) return direction;
  deflect(axis.copy(direction), normal);
  axis.normalize();
  return axis;
}
