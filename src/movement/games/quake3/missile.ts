import { type Point, Vector, ZERO } from '../../vector.ts';
import { Hull, POINT } from '../../world/hull.ts';
import type { WeaponFacts } from './facts.ts';
import type { Quake3Simulation } from './simulation.ts';
import { truncate } from './snap.ts';

/** Grenades ignore the `gravity` setting. */
const GRENADE_GRAVITY = 800;
const BOUNCE = 0.65;

/** A missile with this much space around its path cannot graze anything. */
const ELBOW_ROOM = new Hull(1, { bottom: -1, top: 1 });

const goal = new Vector();

/** A missile follows a path that starts from `base` with `velocity` at `baseTime`, in server milliseconds. */
export class Missile {
  readonly weapon: WeaponFacts;
  readonly position = new Vector();
  readonly base = new Vector();
  readonly velocity = new Vector();
  baseTime = 0;
  deadline = 0;
  gravity = 0;
  exploded = false;

  constructor(weapon: WeaponFacts) {
    this.weapon = weapon;
    if (weapon.thrown) this.gravity = GRENADE_GRAVITY;
  }

  pathAt(time: number, out: Vector): Vector {
    const age = (time - this.baseTime) / 1000;
    out.copy(this.base).addScaled(this.velocity, age);
    out.z -= (this.gravity * age * age) / 2;
    return out;
  }

  clone(): Missile {
    const clone = new Missile(this.weapon);
    clone.position.copy(this.position);
    clone.base.copy(this.base);
    clone.velocity.copy(this.velocity);
    clone.baseTime = this.baseTime;
    clone.deadline = this.deadline;
    clone.gravity = this.gravity;
    return clone;
  }
}

/** Makes many ticks in one move, if the missile flies straight through open space on all of them. Returns whether it did. */
export function coast({ world }: Quake3Simulation, missile: Missile, until: number): boolean {
  if (missile.weapon.thrown || missile.deadline <= until) return false;
  const trace = world.trace(ELBOW_ROOM, missile.position, missile.pathAt(until, goal));
  if (trace.startsSolid || trace.fraction < 1) return false;
  missile.position.copy(goal);
  return true;
}

/** One server tick. A missile that explodes is left at the centre of its blast. */
export function moveMissile({ world, player, settings }: Quake3Simulation, missile: Missile): void {
  const now = player.serverClock;
  const { position, base } = missile;
  const trace = world.trace(POINT, position, missile.pathAt(now, goal));
  const fraction = trace.startsSolid ? 0 : trace.fraction;
  if (!trace.startsSolid) position.copy(trace.end);
  if (fraction < 1 && !missile.weapon.thrown) {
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
