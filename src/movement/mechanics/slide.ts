import type { BaseSimulation } from '../simulation.ts';
import { type Point, Vector } from '../vector.ts';
import type { Trace } from '../world/trace.ts';

/** How GoldSrc and Source, which slide alike, differ at a contact. */
export interface SlideRule {
  clip(velocity: Vector, normal: Point): void;
  /** GoldSrc leaves the direction of a crease unnormalised, which costs speed unless the planes are square. */
  readonly normalizesCrease: boolean;
}

const MAX_TRACES = 4;

const original = new Vector();
/** The velocity during the last stretch in which the player moved. */
const base = new Vector();
const crease = new Vector();
/** The normals of the planes that were hit since the player last moved. */
const contacts: Point[] = [];

/** Moves for one frame, sliding along whatever is in the way. */
export function slide(sim: BaseSimulation, rule: SlideRule, airborne: boolean): void {
  const { origin, velocity } = sim.player;
  const trace = sim.world.traceAlong(sim.hull, origin, velocity, sim.dt);
  if (trace.isClear()) origin.copy(trace.end);
  else slideOn(sim, rule, airborne, trace);
}

/** The same for a move whose first trace, already made, was not clear. */
export function slideOn(sim: BaseSimulation, rule: SlideRule, airborne: boolean, firstTrace: Trace): void {
  const { world, hull } = sim;
  const { origin, velocity } = sim.player;
  original.copy(velocity);
  base.copy(velocity);
  let timeLeft = sim.dt;
  let touching = 0;
  let moved = false;
  for (let traces = 0; traces < MAX_TRACES && !velocity.isZero(); traces++) {
    const trace = traces === 0 ? firstTrace : world.traceAlong(hull, origin, velocity, timeLeft);
    if (trace.trapped || trace.endsSolid) {
      velocity.set(0, 0, 0);
      return;
    }
    if (trace.fraction > 0) {
      origin.copy(trace.end);
      if (trace.fraction === 1) return;
      base.copy(velocity);
      touching = 0;
      moved = true;
    }
    timeLeft -= timeLeft * trace.fraction;
    contacts[touching++] = trace.normal;
    if (airborne && touching === 1) {
      rule.clip(base, trace.normal);
      velocity.copy(base);
    } else {
      followContacts(velocity, rule, touching);
      // Turning back would make the player shake in a corner.
      if (velocity.dot(original) <= 0) velocity.set(0, 0, 0);
    }
  }
  if (!moved) velocity.set(0, 0, 0);
}

/** Goes along one plane if that avoids the others, else along the crease of two. Three stop the player. */
function followContacts(velocity: Vector, rule: SlideRule, touching: number): void {
  for (let along = 0; along < touching; along++) {
    rule.clip(velocity.copy(base), contacts[along] as Point);
    if (avoidsOthers(velocity, along, touching)) return;
  }
  if (touching === 2) crease.cross(contacts[0] as Point, contacts[1] as Point);
  else crease.set(0, 0, 0);
  if (rule.normalizesCrease) crease.normalize();
  const speed = velocity.dot(crease);
  velocity.copy(crease).scale(speed);
}

function avoidsOthers(velocity: Vector, along: number, touching: number): boolean {
  for (let other = 0; other < touching; other++) {
    if (other !== along && velocity.dot(contacts[other] as Point) < 0) return false;
  }
  return true;
}
