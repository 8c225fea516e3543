import { type Point, UP } from '../vector.ts';
import { collide } from './collide.ts';
import type { Hull } from './hull.ts';
import type { Region } from './region.ts';
import { type ContactRule, Trace } from './trace.ts';
import type { Volume } from './volume.ts';
import type { Solids } from './world.ts';

/** A hull is at rest if its gap to the floor is the skin, to within this. */
const REST_ERROR = 1e-6;

// The two commonest results are kept ready, so that they cost few writes.
const clear = new Trace();
const landed = new Trace();
landed.normal = UP;
/** Where the move being traced is meant to end. */
const goal = clear.end;

/** Sweeps hulls through solid brushes. It answers the easy cases itself and leaves the rest to `collide`. */
export class Tracer implements Solids {
  declare readonly region: Region;
  declare readonly rule: ContactRule;
  /** All the solids, if they are too few to be worth searching. */
  declare private readonly few: readonly Volume[] | undefined;
  /** The solid that reaches highest, and the height above which a hull therefore meets nothing. */
  private readonly summit: Volume | undefined = undefined;
  private readonly sky: number = -Infinity;

  constructor(region: Region, rule: ContactRule) {
    this.region = region;
    this.rule = rule;
    this.few = region.isSmall ? region.volumes : undefined;
    for (const volume of region.volumes) {
      const sky = volume.span.maxZ + rule.clearance;
      if (sky <= this.sky) continue;
      this.sky = sky;
      this.summit = volume;
    }
  }

  trace(hull: Hull, from: Point, to: Point): Trace {
    goal.copy(to);
    return this.sweep(hull, from);
  }

  traceAlong(hull: Hull, from: Point, direction: Point, scale: number): Trace {
    goal.x = from.x + direction.x * scale;
    goal.y = from.y + direction.y * scale;
    goal.z = from.z + direction.z * scale;
    return Math.min(from.z, goal.z) + hull.bottom > this.sky ? clear : this.sweep(hull, from);
  }

  traceVertical(hull: Hull, from: Point, rise: number): Trace {
    goal.above(from, rise);
    if (rise >= 0) return this.sweep(hull, from);
    return goal.z + hull.bottom > this.sky ? clear : this.drop(hull, from);
  }

  /** Sweeps against the given volumes alone, whatever their kind. */
  traceAgainst(volumes: readonly Volume[], hull: Hull, from: Point, to: Point): Trace {
    goal.copy(to);
    return this.sweep(hull, from, volumes);
  }

  fits(hull: Hull, at: Point): boolean {
    return this.region.touching(hull, at) === undefined;
  }

  restsOnTop({ bottom, halfWidth }: Hull, { x, y, z }: Point): boolean {
    const { summit, rule } = this;
    if (summit === undefined || Math.abs(z + bottom - summit.span.maxZ - rule.skin) >= REST_ERROR) return false;
    return summit.cuts.length === 0 && summit.bounds.touchesColumn(x, y, halfWidth);
  }

  // The two scans spell out their box tests: V8 does not reliably inline a shared function for them. Each is also just
  // too long to be inlined itself (over 460 bytes of bytecode), which leaves its callers room for their own helpers.
  private sweep(hull: Hull, from: Point, chosen?: readonly Volume[]): Trace {
    const volumes = chosen ?? this.few ?? this.region.cellAround(hull, from, goal).volumes;
    const { rule } = this;
    const { x, y, z } = from;
    const reach = hull.halfWidth + rule.clearance;
    // A level move needs no clearance below, where it would always find the floor.
    const lowest = (goal.z < z ? goal.z - rule.clearance : z) + hull.bottom;
    let trace = clear;
    for (let index = 0; index < volumes.length; index++) {
      const volume = volumes[index] as Volume;
      const { span } = volume;
      if (lowest > span.maxZ) continue;
      if (Math.max(x, goal.x) + reach < span.minX || Math.min(x, goal.x) - reach > span.maxX) continue;
      if (Math.max(y, goal.y) + reach < span.minY || Math.min(y, goal.y) - reach > span.maxY) continue;
      if (Math.max(z, goal.z) + rule.clearance + hull.top < span.minZ) continue;
      trace = collide(trace, volume, rule, hull, from, goal);
      if (trace.trapped || (trace.fraction === 0 && rule.firstTouchWins)) break;
    }
    if (trace.fraction < 1) trace.end.between(from, goal, trace.fraction);
    else if (trace !== clear) trace.end.copy(goal);
    return trace;
  }

  /** Goes straight down to the goal, with a short cut for ground tests: they mostly meet one box's top or nothing. */
  private drop(hull: Hull, from: Point): Trace {
    const volumes = this.few ?? this.region.cellAround(hull, from, goal).volumes;
    const { clearance, skin } = this.rule;
    const { x, y, z } = from;
    const { halfWidth, bottom } = hull;
    const lowest = goal.z + bottom;
    let trace = clear;
    for (let index = 0; index < volumes.length; index++) {
      const volume = volumes[index] as Volume;
      const box = volume.bounds;
      const end = lowest - box.maxZ;
      if (end > clearance || x + halfWidth < box.minX || x - halfWidth > box.maxX) continue;
      if (y + halfWidth < box.minY || y - halfWidth > box.maxY || z + hull.top < box.minZ) continue;
      const start = z + bottom - box.maxZ;
      const simple = start > 0 && end <= 0 && trace === clear && volume.cuts.length === 0;
      if (!simple) return this.sweep(hull, from, volumes);
      const gap = Math.max(0, start - skin);
      trace = landed;
      landed.fraction = gap / (start - end);
      landed.end.x = x;
      landed.end.y = y;
      landed.end.z = z - gap;
      landed.resting = Math.abs(start - skin) < REST_ERROR;
      landed.slick = volume.slick;
    }
    return trace;
  }
}
