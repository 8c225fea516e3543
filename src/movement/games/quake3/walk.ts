import { accelerate } from '../../mechanics/accelerate.ts';
import { deflect } from '../../mechanics/clip.ts';
import { Wish } from '../../mechanics/wish.ts';
import { type Point, UP, Vector } from '../../vector.ts';
import { DUCK_SLOWDOWN, JUMP_MOVE } from './facts.ts';
import { fly } from './fly.ts';
import { friction, isSkidding } from './friction.ts';
import { jump } from './jump.ts';
import type { Quake3Simulation } from './simulation.ts';
import { stepSlide } from './step.ts';

const alongSlope = new Wish();
const axis = new Vector();

export function walk(sim: Quake3Simulation): void {
  const { player } = sim;
  const jumps = sim.up >= JUMP_MOVE && !player.jumpHeld;
  if (jumps) jump(sim);
  // A key still held from the last jump counts for nothing on the ground.
  else if (sim.up >= JUMP_MOVE) sim.setUp(0);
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

function groundAccelerate(sim: Quake3Simulation): void {
  const { player, settings, game, dt } = sim;
  const wish = player.groundNormal === UP ? sim.wish : slopeWish(sim);
  let wishspeed = wish.strength * sim.keyScale;
  if (player.ducked) wishspeed = Math.min(wishspeed, settings.maxSpeed * DUCK_SLOWDOWN);
  if (player.waterLevel > 0) wishspeed = Math.min(wishspeed, settings.maxSpeed * game.wadeShare);
  const skidding = isSkidding(player);
  const rate = skidding && !game.proMode ? settings.airAccelerate : settings.accelerate;
  const push = rate * wishspeed * dt;
  sim.onPush?.(wishspeed, push);
  accelerate(player.velocity, wish.direction, wishspeed, push);
  if (skidding) player.velocity.z -= settings.gravity * dt;
}

/** Turns the velocity along the ground at its full length. If that is still the speed of a fall, it is an overbounce. */
export function followGround(velocity: Vector, normal: Point): void {
  if (velocity.dot(normal) === 0) return;
  const speed = velocity.length();
  deflect(velocity, normal);
  velocity.normalize();
  velocity.scale(speed);
}

function slopeWish({ view, input, player }: Quake3Simulation): Wish {
  const { direction } = alongSlope;
  direction.copy(tilt(view.heading, player.groundNormal)).scale(input.forward);
  alongSlope.strength = direction.addScaled(tilt(view.right, player.groundNormal), input.side).normalize();
  return alongSlope;
}

function tilt(direction: Point, normal: Point): Point {
  deflect(axis.copy(direction), normal);
  axis.normalize();
  return axis;
}
