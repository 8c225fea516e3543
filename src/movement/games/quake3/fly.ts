import { accelerate } from '../../mechanics/accelerate.ts';
import { deflect } from '../../mechanics/clip.ts';
import { type Point, Vector, ZERO } from '../../vector.ts';
import { friction } from './friction.ts';
import type { Quake3Simulation } from './simulation.ts';
import { stepSlide } from './step.ts';

const heading = new Vector();

export function fly(sim: Quake3Simulation): void {
  const { player, wish, settings } = sim;
  friction(sim);
  sim.onStage?.('friction');
  const wishspeed = wish.strength * sim.keyScale;
  if (sim.game.proMode) proModeAccelerate(sim, wishspeed);
  else push(sim, wishspeed, settings.airAccelerate);
  sim.onStage?.('accelerate');
  if (player.groundNormal !== ZERO) deflect(player.velocity, player.groundNormal);
  stepSlide(sim, true);
}

/** The wish speed is the limit, and it sizes the push too. */
function push(sim: Quake3Simulation, wishspeed: number, rate: number): void {
  const size = rate * wishspeed * sim.dt;
  sim.onPush?.(wishspeed, size);
  accelerate(sim.player.velocity, sim.wish.direction, wishspeed, size);
}

/** In CPM the keys choose the law: a side key alone strafes as in Half-Life, and forward alone steers. */
function proModeAccelerate(sim: Quake3Simulation, wishspeed: number): void {
  const { input, settings, dt } = sim;
  const { velocity } = sim.player;
  const wishdir = sim.wish.direction;
  if (input.side !== 0 && input.forward === 0) {
    push(sim, Math.min(wishspeed, settings.strafeWishSpeed), settings.strafeAccelerate);
    return;
  }
  push(sim, wishspeed, velocity.dot(wishdir) < 0 ? settings.airStopAccelerate : settings.airAccelerate);
  if (input.forward !== 0 && input.side === 0) airControl(velocity, wishdir, settings.airControl, dt);
}

/** Turns the velocity towards the wish without changing its speed. The wider the angle, the weaker the pull. */
function airControl(velocity: Vector, wishdir: Point, strength: number, dt: number): void {
  const speed = heading.set(velocity.x, velocity.y, 0).normalize();
  const alignment = heading.dot(wishdir);
  if (alignment <= 0) return;
  heading.scale(speed).addScaled(wishdir, 32 * strength * alignment * alignment * dt);
  heading.normalize();
  velocity.set(heading.x * speed, heading.y * speed, velocity.z);
}
