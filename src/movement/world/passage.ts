import { type Point, UP, Vector } from '../vector.ts';
import type { Bounds } from './bounds.ts';
import type { Hull } from './hull.ts';
import type { ContactRule } from './trace.ts';
import type { Plane } from './volume.ts';

/** Entries this early are not hits. */
const NO_ENTRY = -9999;

const FACE_NORMALS = [
  new Vector().set(-1, 0, 0),
  new Vector().set(1, 0, 0),
  new Vector().set(0, -1, 0),
  new Vector().set(0, 1, 0),
  new Vector().set(0, 0, -1),
  UP,
];

/** How far in front of each face of the box the move starts. */
const gaps = new Float64Array(FACE_NORMALS.length);

/** The stretch of a move that lies behind every plane of one brush, as fractions of the move. */
export class Passage {
  entry = NaN;
  exit = NaN;
  /** The plane of the latest entry, counting the six faces and then the cuts. Negative if there is none. */
  plane = -1;
  startsOutside = false;
  endsOutside = false;

  /** Starts with a box that the move is known to touch. On each axis it can enter one face and leave the other. */
  throughBox(box: Bounds, rule: ContactRule, hull: Hull, from: Point, to: Point): void {
    this.entry = NO_ENTRY;
    this.exit = 1;
    this.plane = -1;
    this.startsOutside = false;
    this.endsOutside = false;
    gaps[0] = box.minX - (from.x + hull.halfWidth);
    gaps[1] = from.x - hull.halfWidth - box.maxX;
    gaps[2] = box.minY - (from.y + hull.halfWidth);
    gaps[3] = from.y - hull.halfWidth - box.maxY;
    gaps[4] = box.minZ - (from.z + hull.top);
    gaps[5] = from.z + hull.bottom - box.maxZ;
    for (let axis = 0; axis < 3; axis++) {
      const change = axis === 0 ? to.x - from.x : axis === 1 ? to.y - from.y : to.z - from.z;
      const travel = Math.abs(change);
      const near = 2 * axis + (change > 0 ? 0 : 1);
      const nearGap = gaps[near] as number;
      const farGap = gaps[near ^ 1] as number;
      if (nearGap > 0) this.enter(rule, near, nearGap, travel);
      if (farGap + travel > 0) this.leave(rule, farGap, travel);
    }
  }

  /** Narrows the stretch by each cut. Returns false if the move stays in front of one, and so misses the brush. */
  throughCuts(cuts: readonly Plane[], rule: ContactRule, hull: Hull, from: Point, to: Point): boolean {
    for (let index = 0; index < cuts.length; index++) {
      const cut = cuts[index] as Plane;
      const offset = cut.offsetFor(hull);
      const start = cut.normal.dot(from) - offset;
      const end = cut.normal.dot(to) - offset;
      if (start > 0 && (end > rule.clearance || end >= start)) return false;
      if (start > 0) this.enter(rule, 6 + index, start, start - end);
      else if (end > 0) this.leave(rule, start, end - start);
    }
    return true;
  }

  normal(cuts: readonly Plane[]): Readonly<Vector> {
    return this.plane < 6 ? (FACE_NORMALS[this.plane] as Vector) : (cuts[this.plane - 6] as Plane).normal;
  }

  private enter(rule: ContactRule, plane: number, gap: number, travel: number): void {
    const entry = Math.max(rule.earliestEntry, (gap - rule.skin) / travel);
    this.startsOutside = true;
    if (entry <= this.entry) return;
    this.entry = entry;
    this.plane = plane;
  }

  private leave(rule: ContactRule, gap: number, travel: number): void {
    this.endsOutside = true;
    this.exit = Math.min(this.exit, -(gap + rule.skin) / travel);
  }
}
