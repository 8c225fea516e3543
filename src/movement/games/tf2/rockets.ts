import { MAX_MAGNITUDE, MAX_MISSILES } from '../../check/limits.ts';
import { inFlight, Missile } from '../../missile.ts';
import { Vector } from '../../vector.ts';
import { ELBOW_ROOM, POINT } from '../../world/hull.ts';
import { blast } from './blast.ts';
import { CLASSES, ROCKET } from './facts.ts';
import type { Tf2Simulation } from './mechanics.ts';

const AIM_REACH = 2000;
/** A rocket with nothing ahead of it stays in sight for this long, and is then forgotten. */
const STRAY_MSEC = 3000;
/** In this time a rocket crosses the largest world. */
const CROSSING_SECONDS = (4 * MAX_MAGNITUDE) / ROCKET.speed;

const eye = new Vector();
const up = new Vector();
const muzzle = new Vector();

/** The rocket leaves from the right shoulder, and does not move on this tick. The player's velocity is not added. */
export function fire(sim: Tf2Simulation): void {
  const { world, player, view } = sim;
  if (!CLASSES[sim.settings.class].armed) return;
  const rocket = new Missile();
  eye.above(player.origin, player.viewZ);
  up.cross(view.right, view.forward);
  muzzle.copy(eye).addScaled(view.forward, 23.5).addScaled(view.right, 12);
  muzzle.addScaled(up, player.ducked ? 8 : -3);
  // The rocket is aimed at what the crosshair shows, unless that is very near.
  const { fraction } = world.traceAlong(POINT, eye, view.forward, AIM_REACH);
  rocket.velocity.copy(eye).addScaled(view.forward, fraction > 0.1 ? fraction * AIM_REACH : AIM_REACH);
  rocket.velocity.addScaled(muzzle, -1).normalize();
  rocket.velocity.scale(ROCKET.speed);
  rocket.position.copy(rocket.base.copy(rocket.muzzle.copy(world.trace(POINT, eye, muzzle).end)));
  rocket.baseTime = rocket.deadline = player.clock;
  player.refire = ROCKET.intervalMsec;
  sim.missiles = [...sim.missiles.slice(1 - MAX_MISSILES), rocket];
}

/** Until its `deadline` a rocket is known to be in open space, and needs no trace. */
export function moveRockets(sim: Tf2Simulation): void {
  const rockets = inFlight(sim.missiles);
  sim.missiles = rockets;
  for (const rocket of rockets) {
    if (sim.player.clock < rocket.deadline) rocket.position.addScaled(rocket.velocity, sim.dt);
    else moveRocket(sim, rocket);
  }
}

function moveRocket(sim: Tf2Simulation, rocket: Missile): void {
  const trace = sim.world.traceAlong(POINT, rocket.position, rocket.velocity, sim.dt);
  rocket.position.copy(trace.end).addScaled(trace.normal, 1);
  rocket.exploded = trace.fraction < 1;
  if (rocket.exploded) blast(sim, rocket);
  else lookAhead(sim, rocket);
}

/** Finds how long the rocket has open space, and forgets it if it can never hit anything. */
function lookAhead(sim: Tf2Simulation, rocket: Missile): void {
  const { world, player } = sim;
  if (!world.fits(ELBOW_ROOM, rocket.position)) return;
  const { fraction } = world.traceAlong(ELBOW_ROOM, rocket.position, rocket.velocity, CROSSING_SECONDS);
  if (fraction < 1) rocket.deadline = player.clock + 1000 * CROSSING_SECONDS * fraction;
  else if (player.clock < rocket.baseTime + STRAY_MSEC) rocket.deadline = rocket.baseTime + STRAY_MSEC;
  else sim.missiles = sim.missiles.filter((other) => other !== rocket);
}
