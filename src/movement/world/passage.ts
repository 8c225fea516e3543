import { type Point, UP, Vector } from '../vector.ts';
import type { Hull } from './hull.ts';
import type { ContactRule } from './trace.ts';
import type { Plane, Volume } from './volume.ts';

/** The value of `entry` until the move crosses a plane. It is far below any fraction that counts as a hit. */
const NO_ENTRY = -9999;

const FACE_NORMALS = [
  new Vector().set(-1, 0, 0),
  new Vector().set(1, 0, 0),
  new Vector().set(0, -1, 0),
  new Vector().set(0, 1, 0),
  new Vector().set(0, 0, -1),
  UP,
];

/** The stretch of a move that lies behind every plane of one brush, as fractions of the move. */
export class Passage {
  entry = NaN;
  exit = NaN;
  /** The normal of the plane that the move enters last, if it enters any. */
  normal: Readonly<Vector> | undefined = undefined;
  startsOutside = false;
  endsOutside = false;

  /**
   * Narrows the stretch by each cut, then by the box's two faces on each axis. Returns false if the move stays in front
   * of a plane, and so misses the brush. It is one function because V8 allocates any fraction that crosses a call.
   */
  through({ bounds, cuts }: Volume, rule: ContactRule, hull: Hull, from: Point, to: Point): boolean {
    const { skin, clearance, earliestEntry } = rule;
    const { halfWidth, bottom, top } = hull;
    this.entry = NO_ENTRY;
    this.exit = 1;
    this.normal = undefined;
    this.startsOutside = false;
    this.endsOutside = false;
    for (let index = cuts.length + 2; index >= 0; index--) {
      // How far the move starts in front of the plane that it nears and of the one that it draws away from.
      let nearGap: number;
      let farGap: number;
      let travel: number;
      let normal: Readonly<Vector>;
      if (index > 2) {
        const cut = cuts[index - 3] as Plane;
        const offset = cut.offsetFor(hull);
        const start = cut.normal.dot(from) - offset;
        const end = cut.normal.dot(to) - offset;
        if (start > 0 && (end > clearance || end >= start)) return false;
        if (start <= 0 && end <= 0) continue;
        nearGap = start;
        farGap = start > 0 ? -Infinity : start;
        travel = Math.abs(start - end);
        normal = cut.normal;
      } else {
        const start = index === 2 ? from.z : index === 1 ? from.y : from.x;
        const end = index === 2 ? to.z : index === 1 ? to.y : to.x;
        const min = bounds.min(index);
        const max = bounds.max(index);
        const ahead = index === 2 ? top : halfWidth;
        const behind = index === 2 ? bottom : -halfWidth;
        const minGap = min - (start + ahead);
        const maxGap = start + behind - max;
        travel = Math.abs(end - start);
        if (Math.max(minGap, maxGap) + travel <= 0) continue;
        if ((end > start ? end + clearance : start) + ahead < min) return false;
        if ((end < start ? end - clearance : start) + behind > max) return false;
        nearGap = end > start ? minGap : maxGap;
        farGap = end > start ? maxGap : minGap;
        normal = FACE_NORMALS[2 * index + (end > start ? 0 : 1)] as Vector;
      }
      if (nearGap > 0) {
        const entry = Math.max(earliestEntry, (nearGap - skin) / travel);
        this.startsOutside = true;
        // Planes are taken last to first, so a tie goes to the first.
        if (entry >= this.entry) {
          this.entry = entry;
          this.normal = normal;
        }
      }
      if (farGap + travel > 0) {
        this.endsOutside = true;
        this.exit = Math.min(this.exit, -(farGap + skin) / travel);
      }
    }
    return true;
  }
}
