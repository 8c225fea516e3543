import { deflect } from '../../mechanics/clip.ts';
import { type Point, Vector, ZERO } from '../../vector.ts';
import type { Trace } from '../../world/trace.ts';
import type { Quake3Simulation } from './simulation.ts';

const MAX_TRACES = 4;
const MAX_CONTACTS = 5;

/** The velocity that moves the player, and the one that the frame ends with. They differ by half a frame of gravity. */
const travel = new Vector();
const final = new Vector();
const travelBefore = new Vector();
const finalBefore = new Vector();
const course = new Vector();
const crease = new Vector();
const contacts: Point[] = [];

/** Moves for one frame, sliding along whatever is in the way. Returns whether anything was. */
export function slide(sim: Quake3Simulation, withGravity: boolean): boolean {
  const { origin, velocity, groundNormal } = sim.player;
  const fall = withGravity ? sim.settings.gravity * sim.dt : 0;
  travel.above(velocity, -fall / 2);
  if (withGravity && groundNormal !== ZERO) deflect(travel, groundNormal);
  velocity.z -= fall;
  const trace = sim.world.traceAlong(sim.hull, origin, travel, sim.dt);
  const blocked = trace.fraction < 1;
  if (blocked) slideOn(sim, trace, withGravity);
  else origin.copy(trace.end);
  return blocked;
}

function slideOn({ world, hull, player, dt }: Quake3Simulation, firstTrace: Trace, withGravity: boolean): void {
  const { origin, velocity } = player;
  final.copy(velocity);
  let touching = 0;
  if (player.groundNormal !== ZERO) contacts[touching++] = player.groundNormal;
  // The original direction of travel is listed as a contact, which stops the player from being turned backward.
  course.copy(travel).normalize();
  contacts[touching++] = course;
  let timeLeft = dt;
  for (let traces = 0; traces < MAX_TRACES; traces++) {
    const trace = traces === 0 ? firstTrace : world.traceAlong(hull, origin, travel, timeLeft);
    if (trace.trapped) {
      velocity.set(travel.x, travel.y, 0);
      return;
    }
    origin.copy(trace.end);
    if (trace.fraction === 1) break;
    timeLeft -= timeLeft * trace.fraction;
    if (touching < MAX_CONTACTS && isListed(trace.normal, touching)) {
      travel.addScaled(trace.normal, 1);
      continue;
    }
    contacts[touching++] = trace.normal;
    if (touching > MAX_CONTACTS || !followContacts(touching)) {
      velocity.set(0, 0, 0);
      return;
    }
  }
  // While the timer runs, for whatever reason, collisions cost no speed.
  if (player.timer === 0) velocity.copy(withGravity ? final : travel);
}

function isListed(normal: Readonly<Vector>, touching: number): boolean {
  for (let index = 0; index < touching; index++) if (normal.dot(contacts[index] as Point) > 0.99) return true;
  return false;
}

function pressesOn(contact: number): boolean {
  return travel.dot(contacts[contact] as Point) < 0.1;
}

/** Turns both velocities along the contacts. Returns false in a corner that stops the player dead. */
function followContacts(touching: number): boolean {
  let first = 0;
  while (first < touching && !pressesOn(first)) first++;
  if (first === touching) return true;
  const firstNormal = contacts[first] as Point;
  travelBefore.copy(travel);
  finalBefore.copy(final);
  deflectBoth(firstNormal);
  for (let second = 0; second < touching; second++) {
    if (second === first || !pressesOn(second)) continue;
    deflectBoth(contacts[second] as Point);
    if (travel.dot(firstNormal) >= 0) continue;
    crease.cross(firstNormal, contacts[second] as Point).normalize();
    travel.copy(crease).scale(travelBefore.dot(crease));
    final.copy(crease).scale(finalBefore.dot(crease));
    for (let third = 0; third < touching; third++) {
      if (third !== first && third !== second && pressesOn(third)) return false;
    }
  }
  return true;
}

function deflectBoth(normal: Point): void {
  deflect(travel, normal);
  deflect(final, normal);
}
