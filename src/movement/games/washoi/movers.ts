import { Vector } from '../../vector.ts';
import { Bounds } from '../../world/bounds.ts';
import type { Trace } from '../../world/trace.ts';
import type { Tracer } from '../../world/tracer.ts';
import { GROUND_REACH, MOVER_NEAR } from './facts.ts';
import { hurt } from './harm.ts';
import type { Mover } from './mover.ts';
import type { MoverIndex } from './mover-index.ts';
import type { WashoiSimulation } from './simulation.ts';

const CRUSHES_PER_SECOND = 20;
const HAIR = 1e-9;

const body = new Bounds();
const point = new Vector();

export function runMovers(sim: WashoiSimulation): void {
  const movers = sim.moverIndex;
  if (!movers) return;
  body.around(sim.hull, sim.player.origin);
  if (callMovers(sim, movers)) movers.refresh();
  let settled = false;
  for (const mover of movers.awake) {
    if (!mover.moving) wait(sim, mover);
    if (mover.moving) travel(sim, mover);
    settled ||= mover.isAtRest();
  }
  if (settled) movers.refresh();
}

/** Starts the movers that the player has triggered, and returns whether any set off. */
function callMovers(sim: WashoiSimulation, movers: MoverIndex): boolean {
  let called = false;
  for (const shaft of movers.shaftsNear(sim.hull, sim.player.origin)) {
    const mover = body.touches(shaft.bounds) ? movers.moverIn(shaft) : undefined;
    if (!mover?.isAtRest() || !isCalled(sim, mover)) continue;
    mover.setOff();
    called = true;
  }
  return called;
}

function isCalled(sim: WashoiSimulation, mover: Mover): boolean {
  if (mover.plan.trigger === 'ride') return rides(sim, mover);
  return mover.plan.trigger === 'near' && bodyReaches(mover.rest.bounds, MOVER_NEAR);
}

/** The wait at a stop begins once the player no longer calls the mover. */
function wait(sim: WashoiSimulation, mover: Mover): void {
  const { player } = sim;
  if (isCalled(sim, mover)) mover.waitingSince = player.clock;
  else if (player.since(mover.waitingSince) >= mover.plan.wait * 1000) mover.setOff();
}

/** The player is shifted with the mover and gains no velocity from it. */
export function travel(sim: WashoiSimulation, mover: Mover): void {
  const stop = mover.outbound ? mover.plan.travel : 0;
  const left = stop - mover.offset;
  const arrives = Math.abs(left) <= mover.plan.speed * sim.dt;
  const rise = arrives ? left : Math.sign(left) * mover.plan.speed * sim.dt;
  const carries = rides(sim, mover) || runsInto(sim, mover, rise);
  if (carries && !isShiftFree(sim, mover, rise)) {
    crush(sim, mover);
    return;
  }
  mover.place(arrives ? stop : mover.offset + rise);
  if (carries) shift(sim, mover, rise);
  mover.moving = !arrives;
  mover.waitingSince = sim.player.clock;
}

/** A blocked mover stays put for the tick. */
function crush({ player, dt }: WashoiSimulation, mover: Mover): void {
  if (player.health > 0) hurt(player, mover.plan.damage * CRUSHES_PER_SECOND * dt);
  if (!mover.plan.crusher) mover.outbound = !mover.outbound;
}

function rides(sim: WashoiSimulation, mover: Mover): boolean {
  const close = sim.player.velocity.z <= 1 && bodyReaches(mover.volume.bounds, GROUND_REACH);
  return close && sweepAgainst(sim, mover, -GROUND_REACH).hitFloor();
}

/** Sweeps the player the opposite way, so that even a fast, thin mover cannot pass through. */
function runsInto(sim: WashoiSimulation, mover: Mover, rise: number): boolean {
  return bodyReaches(mover.volume.bounds, Math.abs(rise) + 1) && !sweepAgainst(sim, mover, -rise).normal.isZero();
}

function sweepAgainst(sim: WashoiSimulation, mover: Mover, rise: number): Trace {
  const { origin } = sim.player;
  return (sim.solids as Tracer).traceAgainst([mover.volume], sim.hull, origin, point.above(origin, rise));
}

function isShiftFree(sim: WashoiSimulation, pusher: Mover, rise: number): boolean {
  const { origin } = sim.player;
  const tracer = sim.solids as Tracer;
  const others = tracer.region
    .near(sim.hull, origin, point.above(origin, rise))
    .filter((volume) => volume !== pusher.volume);
  return tracer.traceAgainst(others, sim.hull, origin, point).fraction === 1;
}

function shift(sim: WashoiSimulation, mover: Mover, rise: number): void {
  const { origin, anchor } = sim.player;
  origin.z += rise;
  if (sim.player.wallCharging) anchor.z += rise;
  // Rounding can close a gap that was all but zero, and a player who touches a solid is stuck in it.
  if (sweepAgainst(sim, mover, 0).startsSolid) origin.z += origin.z > mover.volume.bounds.centre(2) ? HAIR : -HAIR;
  body.around(sim.hull, origin);
}

/** Whether `body` and another box are at most `gap` apart on every axis. */
function bodyReaches(other: Bounds, gap: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    if (body.min(axis) - other.max(axis) > gap || other.min(axis) - body.max(axis) > gap) return false;
  }
  return true;
}
