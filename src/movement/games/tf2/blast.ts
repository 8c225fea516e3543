import type { Missile } from '../../missile.ts';
import { type Point, Vector } from '../../vector.ts';
import { Bounds } from '../../world/bounds.ts';
import { POINT } from '../../world/hull.ts';
import { ROCKET } from './facts.ts';
import type { Tf2Simulation } from './mechanics.ts';

/** In the air a blast hurts less, but each point of it pushes twice as hard. */
const AIR_DAMAGE_SHARE = 0.6;
const GROUND_PUSH = 5;
const AIR_PUSH = 10;
/** The game divides the standing height by 55, although the ducked hull is 62 high. */
const DUCKED_PUSH = 82 / 55;
/** The push comes from this far below the blast, so that it lifts. */
const LIFT = 10;

const body = new Bounds();
const centre = new Vector();
const point = new Vector();

/** A blast leaves `onGround` alone. Unless it lifts the player fast enough, the next tick takes most of it away. */
export function blast(sim: Tf2Simulation, rocket: Missile): void {
  const { player } = sim;
  const { position, push } = rocket;
  if (!reachesPlayer(sim, position)) return;
  centre.above(player.origin, sim.hull.top / 2);
  const distance = Math.min(distanceBetween(position, centre), distanceBetween(position, player.origin));
  const falloff = 1 - Math.min(distance / ROCKET.radius, 1) / 2;
  const strength = ROCKET.splash * falloff * (player.onGround ? 1 : AIR_DAMAGE_SHARE);
  push.above(centre, LIFT).addScaled(position, -1).normalize();
  push.scale(strength * (player.onGround ? GROUND_PUSH : AIR_PUSH) * (player.ducked ? DUCKED_PUSH : 1));
  player.velocity.addScaled(push, 1);
  rocket.damage = Math.round(strength);
  player.damage += rocket.damage;
  player.airDucks = 0;
}

/** Some part of the hull must be within the radius, and the blast must see the eyes. */
function reachesPlayer({ world, hull, player }: Tf2Simulation, at: Point): boolean {
  body.around(hull, player.origin);
  if (point.set(gap(0, at.x), gap(1, at.y), gap(2, at.z)).length() > ROCKET.radius) return false;
  return world.trace(POINT, at, point.above(player.origin, player.viewZ)).fraction === 1;
}

function gap(axis: number, coordinate: number): number {
  return Math.max(0, body.min(axis) - coordinate, coordinate - body.max(axis));
}

function distanceBetween(a: Point, b: Point): number {
  return point.copy(a).addScaled(b, -1).length();
}
