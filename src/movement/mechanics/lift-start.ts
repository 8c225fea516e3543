import { Vector } from '../vector.ts';
import type { Hull } from '../world/hull.ts';
import type { Solids } from '../world/world.ts';

/** The heights by which a stuck start is lifted, smallest first in case the ceiling is low. */
const LIFTS = [1 / 4, 1, 2, 4, 8];

const raised = new Vector();

/**
 * Lifts a start that touches the floor or lies just inside it. People write such starts, and the hull would be stuck.
 */
export function liftStart(solids: Solids, hull: Hull, origin: Vector): void {
  if (solids.fits(hull, origin)) return;
  const lift = LIFTS.find((each) => solids.fits(hull, raised.above(origin, each)));
  if (lift === undefined) return;
  const down = solids.traceVertical(hull, raised, -lift - 1);
  if (down.hitFloor()) origin.copy(down.end);
}
