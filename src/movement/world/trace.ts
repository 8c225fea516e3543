import { Vector, ZERO } from '../vector.ts';
import type { Hull } from './hull.ts';

/** The steepest surface that counts as a floor has this upward part in its normal: 45.57°. */
export const FLOOR_NORMAL = 0.7;

/** The small ways in which the engines' tracers differ. */
export interface ContactRule {
  /** A hull that hits a plane stops this far short of it. */
  readonly skin: number;
  /** A move that ends more than this far in front of a plane misses the brush. */
  readonly clearance: number;
  /** A move that starts within the skin enters at a negative fraction, which is raised to this before comparing. */
  readonly earliestEntry: number;
  /** Whether a hull that starts inside a brush may move out of it. */
  readonly canEscape: boolean;
  /** Whether a hit at fraction 0 ends the search, though the hull might be inside a later brush. */
  readonly firstTouchWins: boolean;
  /** `POINT` if a liquid's very surface counts as wet, and `INNER_POINT` if not. */
  readonly liquidProbe: Hull;
}

/** How far a hull's move got. Traces are reused, so read one before making the next. */
export class Trace {
  /** The share of the move that was made: 1 if nothing was in the way. */
  fraction = 1;
  readonly end = new Vector();
  /** The normal of the surface that was hit, or zero if none was. The vector stays valid after the next trace. */
  normal = ZERO;
  /** The surface that was hit has no friction. */
  slick = false;
  /** The velocity of the belt, if what it hit is a conveyor. */
  conveyor = ZERO;
  startsSolid = false;
  /** The hull started inside a brush and cannot get out. */
  trapped = false;
  /** The hull ended inside a brush, having entered too slowly for that to count as a hit. */
  endsSolid = false;
  /** The hull was already at rest on a level floor, with nothing else near. A world may leave this false. */
  resting = false;

  reset(): void {
    this.stop(1, ZERO, false);
    this.startsSolid = false;
    this.trapped = false;
    this.endsSolid = false;
  }

  stop(fraction: number, normal: Readonly<Vector>, slick: boolean): void {
    this.fraction = fraction;
    this.normal = normal;
    this.slick = slick;
  }

  isClear(): boolean {
    return this.fraction === 1 && !this.endsSolid;
  }

  hitFloor(): boolean {
    return this.normal.z >= FLOOR_NORMAL;
  }
}
