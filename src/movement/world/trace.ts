import { Vector, ZERO } from '../vector.ts';
import { Bounds } from './bounds.ts';
import { type Hull, POINT } from './hull.ts';
import type { Volume } from './volume.ts';

/** The steepest surface that counts as a floor has this upward part in its normal: 45.57°. */
export const FLOOR_NORMAL = 0.7;

/** The small ways in which the engines' tracers differ. */
export interface ContactRule {
  /** A hull that hits a plane stops this far short of it. */
  readonly skin: number;
  /** A move that ends at least this far in front of a plane misses the brush. */
  readonly clearance: number;
  /** A move that starts within the skin enters it at a negative fraction, which is raised to this before comparing. */
  readonly earliestEntry: number;
  /** Whether a hull that starts inside a brush may move out of it. */
  readonly canEscape: boolean;
  /** Whether a hit at fraction 0 ends the search, though the hull might be inside a later brush. */
  readonly firstTouchWins: boolean;
}

/** As a clearance, any distance above zero. */
export const ANY_GAP = Number.MIN_VALUE;

/** Entries this early are not hits. */
const NO_ENTRY = -9999;

const WEST = new Vector().set(-1, 0, 0);
const EAST = new Vector().set(1, 0, 0);
const SOUTH = new Vector().set(0, -1, 0);
const NORTH = new Vector().set(0, 1, 0);
const DOWN = new Vector().set(0, 0, -1);
const UP = new Vector().set(0, 0, 1);

/** The stretch of a move that lies behind every plane of one brush, narrowed a plane at a time. */
class Passage {
  entry = 0;
  exit = 0;
  normal = ZERO;
  startsOutside = false;
  endsOutside = false;

  reset(): void {
    this.entry = NO_ENTRY;
    this.exit = 1;
    this.startsOutside = false;
    this.endsOutside = false;
  }

  /** Takes the distances in front of a plane at which the move starts and ends. False means that it misses the brush. */
  narrow(rule: ContactRule, start: number, end: number, normal: Readonly<Vector>): boolean {
    if (start <= 0 && end <= 0) return true;
    if (end > 0) this.endsOutside = true;
    if (start <= 0) {
      this.exit = Math.min(this.exit, (start + rule.skin) / (start - end));
      return true;
    }
    if (end >= rule.clearance || end >= start) return false;
    this.startsOutside = true;
    const entry = Math.max(rule.earliestEntry, (start - rule.skin) / (start - end));
    if (entry > this.entry) {
      this.entry = entry;
      this.normal = normal;
    }
    return true;
  }
}

const passage = new Passage();

/** A hull's move through the world, and how far it got. */
export class Trace {
  hull = POINT;
  readonly from = new Vector();
  readonly to = new Vector();
  /** The box that holds the whole move. */
  readonly bounds = new Bounds();
  /** The share of the move that was made: 1 if nothing was in the way. */
  fraction = 1;
  readonly end = new Vector();
  /** Zero if nothing was hit. It stays valid after the next trace. */
  normal = ZERO;
  volume: Volume | undefined = undefined;
  startsSolid = false;
  /** It started inside a brush and cannot get out. */
  trapped = false;
  /** It sank into a brush too slowly to count as a hit. */
  endsSolid = false;

  hitFloor(): boolean {
    return this.normal.z >= FLOOR_NORMAL;
  }

  /** Starts a trace between `from` and `to`. */
  begin(hull: Hull): void {
    this.hull = hull;
    this.bounds.along(hull, this.from, this.to);
    this.fraction = 1;
    this.normal = ZERO;
    this.volume = undefined;
    this.startsSolid = false;
    this.trapped = false;
    this.endsSolid = false;
  }

  /** Shortens the trace to the first of these volumes in its way. */
  collide(volumes: readonly Volume[], rule: ContactRule): this {
    const { from, to, end, bounds } = this;
    for (let index = 0; index < volumes.length; index++) {
      const volume = volumes[index] as Volume;
      if (!bounds.reaches(volume.bounds, rule.clearance)) continue;
      if (this.trapped || (rule.firstTouchWins && this.fraction === 0)) break;
      if (this.passesBehind(volume, rule)) this.meet(volume, rule);
    }
    const { fraction } = this;
    if (fraction === 1) end.copy(to);
    else end.copy(to).addScaled(from, -1).scale(fraction).addScaled(from, 1);
    return this;
  }

  /** Works out the passage through a brush: its six box faces, then its cuts. */
  private passesBehind({ bounds: box, cuts }: Volume, rule: ContactRule): boolean {
    const { from, to, hull } = this;
    const { halfWidth, bottom, top } = hull;
    passage.reset();
    return (
      passage.narrow(rule, box.minX - (from.x + halfWidth), box.minX - (to.x + halfWidth), WEST) &&
      passage.narrow(rule, from.x - halfWidth - box.maxX, to.x - halfWidth - box.maxX, EAST) &&
      passage.narrow(rule, box.minY - (from.y + halfWidth), box.minY - (to.y + halfWidth), SOUTH) &&
      passage.narrow(rule, from.y - halfWidth - box.maxY, to.y - halfWidth - box.maxY, NORTH) &&
      passage.narrow(rule, box.minZ - (from.z + top), box.minZ - (to.z + top), DOWN) &&
      passage.narrow(rule, from.z + bottom - box.maxZ, to.z + bottom - box.maxZ, UP) &&
      cuts.every((cut) => passage.narrow(rule, cut.distance(hull, from), cut.distance(hull, to), cut.normal))
    );
  }

  private meet(volume: Volume, rule: ContactRule): void {
    const { entry, exit, normal, startsOutside, endsOutside } = passage;
    if (!startsOutside) {
      this.startsSolid = true;
      this.trapped = !(rule.canEscape && endsOutside);
      if (this.trapped) this.stop(0, ZERO, volume);
    } else if (entry === NO_ENTRY) {
      this.endsSolid ||= !endsOutside;
    } else if (entry < exit && entry < this.fraction) {
      this.stop(Math.max(0, entry), normal, volume);
    }
  }

  private stop(fraction: number, normal: Readonly<Vector>, volume: Volume): void {
    this.fraction = fraction;
    this.normal = normal;
    this.volume = volume;
  }
}
