import type { Missile } from '../../missile.ts';
import { type Point, Vector, ZERO } from '../../vector.ts';
import { ELBOW_ROOM, POINT } from '../../world/hull.ts';
import { WEAPONS } from './facts.ts';
import type { Quake3Simulation } from './simulation.ts';
import { truncate } from './snap.ts';

const BOUNCE = 0.65;

const goal = new Vector();

/** Makes many ticks in one move, if the missile flies straight through open space on all of them. Returns whether it did. */
export function coast({ world }: Quake3Simulation, missile: Missile, until: number): boolean {
  if (WEAPONS[missile.weapon].thrown || missile.deadline <= until) return false;
  const trace = world.trace(ELBOW_ROOM, missile.position, missile.pathAt(until, goal));
  if (trace.startsSolid || trace.fraction < 1) return false;
  missile.position.copy(goal);
  return true;
}

/** Moves a missile for one server tick. One that explodes is left at the centre of its blast. */
export function moveMissile({ world, settings }: Quake3Simulation, missile: Missile, now: number): void {
  const { position, base } = missile;
  const trace = world.trace(POINT, position, missile.pathAt(now, goal));
  const fraction = trace.startsSolid ? 0 : trace.fraction;
  if (!trace.startsSolid) position.copy(trace.end);
  if (fraction < 1 && !WEAPONS[missile.weapon].thrown) {
    position.set(towards(position.x, base.x), towards(position.y, base.y), towards(position.z, base.z));
    missile.exploded = true;
    return;
  }
  if (fraction < 1) {
    const hitTime = Math.floor(now - settings.serverMsec + fraction * settings.serverMsec);
    bounce(missile, trace.startsSolid ? ZERO : trace.normal, hitTime, now);
  }
  if (now < missile.deadline) return;
  truncate(missile.pathAt(now, position));
  missile.exploded = true;
}

/** Makes a coordinate whole on the shooter's side, so that the blast is not inside the wall. */
function towards(coordinate: number, shooter: number): number {
  return Math.trunc(coordinate) + (shooter > coordinate ? 1 : 0);
}

function bounce(grenade: Missile, normal: Point, hitTime: number, now: number): void {
  const { position, velocity } = grenade;
  velocity.z -= (grenade.gravity * (hitTime - grenade.baseTime)) / 1000;
  velocity.addScaled(normal, -2 * velocity.dot(normal)).scale(BOUNCE);
  if (normal.z > 0.2 && velocity.length() < 40) {
    velocity.set(0, 0, 0);
    grenade.gravity = 0;
  } else {
    position.addScaled(normal, 1);
  }
  grenade.base.copy(position);
  grenade.baseTime = now;
}
