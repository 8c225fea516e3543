import { RADIANS_PER_DEGREE } from '../../input.ts';
import { type Point, Vector } from '../../vector.ts';
import { POINT } from '../../world/hull.ts';
import { FLOOR_NORMAL, type Trace } from '../../world/trace.ts';
import { turnLevel } from './level.ts';
import type { WashoiSimulation } from './simulation.ts';

/** Heights above the origin: a wall must meet the chest and leave the head clear. */
export const CHEST = 8;
export const HEAD = 32;
/** The height above the origin from which `ledgeHeight` is counted. */
const SHOULDER = 24;
export const RAY_ANGLES = [0, 30, -30, 60, -60];

const point = new Vector();
const spot = new Vector();
/** What was found in one direction. `chest` and `head` are the shares of the reach that each ray got, or NaN if not cast. */
const rays = { direction: new Vector(), chest: NaN, head: NaN, headIsClear: false, foundLedge: false };

/** Looks for the nearest wall with a top to stand on, and leaves the place in `ledgeTarget`. */
export function findLedge(sim: WashoiSimulation): boolean {
  if (sim.solids.fits(sim.armSpan, sim.player.origin)) return false;
  let nearest = 1;
  for (const angle of RAY_ANGLES) {
    const { chest, foundLedge } = castRays(sim, angle, nearest);
    if (!foundLedge) continue;
    sim.player.ledgeTarget.copy(spot);
    nearest = chest;
  }
  return nearest < 1;
}

/** Tries one direction for a ledge closer than `nearest`. The next call overwrites the answer. */
export function castRays(sim: WashoiSimulation, angle: number, nearest: number): Readonly<typeof rays> {
  turnLevel(rays.direction.copy(sim.view.heading), angle * RADIANS_PER_DEGREE);
  const { fraction, normal, end } = castRay(sim, CHEST);
  const meetsWall = fraction < nearest && !normal.isZero() && Math.abs(normal.z) < FLOOR_NORMAL;
  spot.copy(end).addScaled(normal, -(sim.hull.halfWidth * (Math.abs(normal.x) + Math.abs(normal.y)) + 1));
  rays.chest = fraction;
  rays.head = meetsWall ? castRay(sim, HEAD).fraction : NaN;
  rays.headIsClear = rays.head >= 0.9;
  rays.foundLedge = rays.headIsClear && findTop(sim) && isPathFree(sim, spot);
  return rays;
}

function castRay({ solids, player, settings }: WashoiSimulation, height: number): Trace {
  return solids.traceAlong(POINT, point.above(player.origin, height), rays.direction, settings.ledgeReach);
}

/** Lowers `spot` until the feet are 1 above a floor within reach. */
function findTop({ solids, hull, player, settings }: WashoiSimulation): boolean {
  const highest = SHOULDER + settings.ledgeHeight;
  spot.z = player.origin.z + highest;
  const top = solids.traceVertical(POINT, spot, CHEST - highest);
  spot.z = top.end.z + 1 - hull.bottom;
  return top.hitFloor();
}

/** Whether the body can go straight up to a point's height, and then straight across to it. */
export function isPathFree({ solids, hull, player: { origin } }: WashoiSimulation, to: Point): boolean {
  point.set(origin.x, origin.y, to.z);
  return solids.trace(hull, origin, point).fraction === 1 && solids.trace(hull, point, to).fraction === 1;
}
