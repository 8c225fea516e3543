import { type Point, UP } from '../vector.ts';
import { collide } from './collide.ts';
import type { Hull } from './hull.ts';
import type { Region } from './region.ts';
import { type ContactRule, Trace } from './trace.ts';
import type { Volume } from './volume.ts';

// The two commonest results are kept ready, so that they cost few writes.
const clear = new Trace();
const landed = new Trace();
landed.normal = UP;

/**
 * Sweeps hulls through the solids. It answers the easy cases itself and leaves the rest to `collide`.
 * The next trace overwrites the last, so copy its `end` before starting from there.
 */
export class Tracer {
  declare readonly solids: Region;
  declare readonly rule: ContactRule;

  constructor(solids: Region, rule: ContactRule) {
    this.solids = solids;
    this.rule = rule;
  }

  trace(hull: Hull, from: Point, to: Point): Trace {
    clear.end.copy(to);
    return this.sweep(this.solids.near(hull, from, to), hull, from);
  }

  /** Sweeps by `direction` times `scale`, such as a velocity times a time. */
  traceAlong(hull: Hull, from: Point, direction: Point, scale: number): Trace {
    clear.end.set(from.x + direction.x * scale, from.y + direction.y * scale, from.z + direction.z * scale);
    return this.sweep(this.solids.near(hull, from, clear.end), hull, from);
  }

  /** Sweeps straight up, or down if `rise` is negative. */
  traceVertical(hull: Hull, from: Point, rise: number): Trace {
    clear.end.above(from, rise);
    const volumes = this.solids.near(hull, from, clear.end);
    return rise < 0 ? this.drop(volumes, hull, from) : this.sweep(volumes, hull, from);
  }

  /** Sweeps against the given volumes alone, whatever their kind. */
  traceAgainst(volumes: readonly Volume[], hull: Hull, from: Point, to: Point): Trace {
    clear.end.copy(to);
    return this.sweep(volumes, hull, from);
  }

  /** Whether a hull at this point is clear of all solids, not even touching one. */
  fits(hull: Hull, at: Point): boolean {
    return this.solids.touching(hull, at) === undefined;
  }

  private sweep(volumes: readonly Volume[], hull: Hull, from: Point): Trace {
    return collide(volumes, this.rule, hull, from, clear.end) ?? clear;
  }

  /** The short cut for ground tests, which mostly meet the top of one box or nothing. */
  private drop(volumes: readonly Volume[], hull: Hull, from: Point): Trace {
    const { rule } = this;
    const to = clear.end;
    const { x, y, z } = from;
    const lowest = to.z + hull.bottom;
    let trace = clear;
    for (let index = 0; index < volumes.length; index++) {
      const volume = volumes[index] as Volume;
      const box = volume.bounds;
      const end = lowest - box.maxZ;
      if (end > rule.clearance || !box.touchesColumn(x, y, hull.halfWidth) || z + hull.top < box.minZ) continue;
      const start = z + hull.bottom - box.maxZ;
      const simple = start > 0 && end <= 0 && trace === clear && volume.cuts.length === 0;
      if (!simple) return this.sweep(volumes, hull, from);
      const gap = Math.max(0, start - rule.skin);
      trace = landed;
      landed.fraction = gap / (start - end);
      landed.end.set(x, y, z - gap);
      if (landed.volume !== volume) landed.volume = volume;
    }
    return trace;
  }
}
