import { RADIANS_PER_DEGREE } from '../../input.ts';
import { type Point, Vector } from '../../vector.ts';
import { POINT } from '../../world/hull.ts';
import { FLOOR_NORMAL } from '../../world/trace.ts';
import { turnLevel } from './level.ts';
import type { WashoiSimulation } from './simulation.ts';

/** Heights above the origin: a wall must meet the chest and leave the head clear. */
export const CHEST = 8;
const HEAD = 32;
/** `ledgeHeight` is counted from here. */
const SHOULDER = 24;
const RAY_ANGLES = [0, 30, -30, 60, -60];

const direction = new Vector();
const point = new Vector();
const spot = new Vector();

/** Looks for the nearest wall with a top to stand on, and leaves the place in `ledgeTarget`. */
export function findLedge(sim: WashoiSimulation): boolean {
  const { solids, player, view, hull } = sim;
  const { ledgeReach } = sim.settings;
  if (solids.fits(sim.armSpan, player.origin)) return false;
  let nearest = 1;
  for (const angle of RAY_ANGLES) {
    turnLevel(direction.copy(view.heading), angle * RADIANS_PER_DEGREE);
    const { fraction, normal, end } = solids.traceAlong(
      POINT,
      point.above(player.origin, CHEST),
      direction,
      ledgeReach,
    );
    if (fraction >= nearest || normal.isZero() || Math.abs(normal.z) >= FLOOR_NORMAL) continue;
    spot.copy(end).addScaled(normal, -(hull.halfWidth * (Math.abs(normal.x) + Math.abs(normal.y)) + 1));
    const headIsClear =
      solids.traceAlong(POINT, point.above(player.origin, HEAD), direction, ledgeReach).fraction >= 0.9;
    if (!headIsClear || !findTop(sim) || !isPathFree(sim, spot)) continue;
    player.ledgeTarget.copy(spot);
    nearest = fraction;
  }
  return nearest < 1;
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
