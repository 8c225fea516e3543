import { deflect } from '../../mechanics/clip.ts';
import { type Point, Vector } from '../../vector.ts';
import { GROUND_REACH } from './facts.ts';
import type { WashoiSimulation } from './simulation.ts';

const MAX_CONTACTS = 4;
/** Distances up to this count as none, for the ground test and for steps. */
const SLIGHT = 0.1;

const start = new Vector();
const startVelocity = new Vector();
const low = new Vector();
const lowVelocity = new Vector();
const crease = new Vector();
/** The normals met in this tick. Unlike GoldSrc, Washoi does not forget them once the player has moved on. */
const contacts: Point[] = [];

export function move(sim: WashoiSimulation): void {
  const { player, solids, hull, settings } = sim;
  start.copy(player.origin);
  startVelocity.copy(player.velocity);
  if (slide(sim) && solids.traceVertical(hull, start, -settings.stepHeight).hitFloor()) tryStep(sim);
  sim.onStage?.('move');
  player.onGround = isGrounded(sim, startVelocity.z * sim.dt, player.origin.z - start.z);
}

/** A falling player is grounded when less than half the descent happened, so a late touchdown counts a tick later. */
function isGrounded({ solids, hull, player, dt }: WashoiSimulation, intendedRise: number, rise: number): boolean {
  if (intendedRise < -SLIGHT) return rise > intendedRise / 2;
  const below = solids.traceVertical(hull, player.origin, -GROUND_REACH);
  if (intendedRise <= SLIGHT) return !below.normal.isZero();
  return below.hitFloor() && player.velocity.dot(below.normal) * dt <= 0.01;
}

/** Moves for one tick, sliding along whatever is in the way. Returns whether anything was. */
export function slide({ solids, hull, player, dt }: WashoiSimulation): boolean {
  const { origin, velocity } = player;
  let timeLeft = dt;
  for (let touching = 0; touching < MAX_CONTACTS; touching++) {
    const { end, fraction, normal, trapped } = solids.traceAlong(hull, origin, velocity, timeLeft);
    origin.copy(end);
    if (fraction === 1) return touching > 0;
    if (trapped) {
      velocity.set(0, 0, 0);
      break;
    }
    timeLeft -= timeLeft * fraction;
    deflect(velocity, normal);
    if (normal.z === 1) velocity.z = 0;
    followCrease(velocity, normal, touching);
    contacts[touching] = normal;
  }
  return true;
}

/** If one earlier contact opposes the new one, only motion along their crease is left. A second stops the player. */
function followCrease(velocity: Vector, normal: Point, touching: number): void {
  let opposed = 0;
  for (let index = 0; index < touching; index++) {
    const earlier = contacts[index] as Point;
    if (velocity.dot(earlier) > -1e-9 || crease.cross(earlier, normal).normalize() < 1e-6) continue;
    const speed = opposed++ === 0 ? velocity.dot(crease) : 0;
    velocity.copy(crease).scale(speed);
  }
}

/** Makes the move again a step higher, and keeps that if it ends farther from the start. */
function tryStep(sim: WashoiSimulation): void {
  const { solids, hull } = sim;
  const { origin, velocity } = sim.player;
  low.copy(origin);
  lowVelocity.copy(velocity);
  origin.copy(solids.traceVertical(hull, start, sim.settings.stepHeight).end);
  const raised = origin.z - start.z;
  velocity.copy(startVelocity);
  slide(sim);
  origin.copy(solids.traceVertical(hull, origin, -raised).end);
  if (distance(origin, start) > distance(low, start) + SLIGHT) return;
  origin.copy(low);
  velocity.copy(lowVelocity);
}

function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}
