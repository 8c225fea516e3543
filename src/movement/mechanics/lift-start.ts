import { Vector } from '../vector.ts';
import type { Hull } from '../world/hull.ts';
import type { Solids } from '../world/world.ts';

/** The smaller lifts come first, for a start under a low ceiling. */
const LIFTS = [1 / 4, 1, 2, 4, 8];

const raised = new Vector();

/** A hull rests a hair above a floor, and is stuck if it touches one. People write starts on the floor all the same. */
export function liftStart(solids: Solids, hull: Hull, origin: Vector): void {
  if (solids.fits(hull, origin)) return;
  const lift = LIFTS.find((each) => solids.fits(hull, raised.above(origin, each)));
  if (lift === undefined) return;
  const down = solids.traceVertical(hull, raised, -lift - 1);
  if (down.hitFloor()) origin.copy(down.end);
}
