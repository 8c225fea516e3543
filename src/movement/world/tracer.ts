import { type Point, UP } from '../vector.ts';
import { collide } from './collide.ts';
import type { Hull } from './hull.ts';
import { noBoxes, type Region } from './region.ts';
import { type ContactRule, Trace } from './trace.ts';
import type { Volume } from './volume.ts';
import type { Solids } from './world.ts';

// The offsets of a volume's six numbers in a cell's `boxes`.
const MIN_X = 0;
const MIN_Y = 1;
const MIN_Z = 2;
const MAX_X = 3;
const MAX_Y = 4;
const MAX_Z = 5;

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
  /** The solids around the last trace, and their boxes. In a small world they never change. */
  declare private nearby: readonly Volume[];
  declare private boxes: readonly number[];
  declare private readonly isLarge: boolean;

  constructor(region: Region, rule: ContactRule) {
    this.region = region;
    this.rule = rule;
    this.nearby = region.isSmall ? region.volumes : [];
    this.boxes = region.isSmall ? region.whole.boxes : noBoxes();
    this.isLarge = !region.isSmall;
  }

  trace(hull: Hull, from: Point, to: Point): Trace {
    goal.copy(to);
    return this.sweep(hull, from);
  }

  traceAlong(hull: Hull, from: Point, direction: Point, scale: number): Trace {
    goal.x = from.x + direction.x * scale;
    goal.y = from.y + direction.y * scale;
    goal.z = from.z + direction.z * scale;
    return this.sweep(hull, from);
  }

  traceVertical(hull: Hull, from: Point, rise: number): Trace {
    goal.z = from.z + rise;
    return this.sweepVertically(hull, from);
  }

  /** Sweeps against the given volumes alone, whatever their kind. */
  traceAgainst(volumes: readonly Volume[], hull: Hull, from: Point, to: Point): Trace {
    goal.copy(to);
    let trace = clear;
    for (const volume of volumes) trace = collide(trace, volume, this.rule, hull, from, goal);
    return trace;
  }

  fits(hull: Hull, at: Point): boolean {
    return this.region.touching(hull, at) === undefined;
  }

  private lookAround(hull: Hull, from: Point): void {
    const cell = this.region.cellAround(hull, from, goal);
    if (cell.volumes === this.nearby) return;
    this.nearby = cell.volumes;
    this.boxes = cell.boxes;
  }

  // The two scans spell out their box tests: V8 does not reliably inline a shared function for them.
  private sweep(hull: Hull, from: Point): Trace {
    if (this.isLarge) this.lookAround(hull, from);
    const { rule, boxes } = this;
    const { x, y, z } = from;
    const reach = hull.halfWidth + rule.clearance;
    // A level move needs no clearance below, where it would always find the floor.
    const lowest = (goal.z < z ? goal.z - rule.clearance : z) + hull.bottom;
    let trace = clear;
    for (let at = 0; at < boxes.length; at += 6) {
      if (lowest > (boxes[at + MAX_Z] as number)) continue;
      if (Math.max(x, goal.x) + reach < (boxes[at + MIN_X] as number)) continue;
      if (Math.min(x, goal.x) - reach > (boxes[at + MAX_X] as number)) continue;
      if (Math.max(y, goal.y) + reach < (boxes[at + MIN_Y] as number)) continue;
      if (Math.min(y, goal.y) - reach > (boxes[at + MAX_Y] as number)) continue;
      if (Math.max(z, goal.z) + rule.clearance + hull.top < (boxes[at + MIN_Z] as number)) continue;
      trace = collide(trace, this.nearby[at / 6] as Volume, rule, hull, from, goal);
    }
    return trace;
  }

  /** Goes straight to the goal's height, with a short cut for ground tests: they mostly meet one box's top or nothing. */
  private sweepVertically(hull: Hull, from: Point): Trace {
    const { x, y, z } = from;
    goal.x = x;
    goal.y = y;
    if (goal.z >= z) return this.sweep(hull, from);
    if (this.isLarge) this.lookAround(hull, from);
    const { rule, boxes } = this;
    const { halfWidth } = hull;
    const lowest = goal.z + hull.bottom;
    let trace = clear;
    for (let at = 0, index = 0; at < boxes.length; at += 6, index++) {
      if (lowest - (boxes[at + MAX_Z] as number) > rule.clearance) continue;
      if (x + halfWidth < (boxes[at + MIN_X] as number) || x - halfWidth > (boxes[at + MAX_X] as number)) continue;
      if (y + halfWidth < (boxes[at + MIN_Y] as number) || y - halfWidth > (boxes[at + MAX_Y] as number)) continue;
      if (z + hull.top < (boxes[at + MIN_Z] as number)) continue;
      const volume = this.nearby[index] as Volume;
      const box = volume.bounds;
      const start = z + hull.bottom - box.maxZ;
      const end = lowest - box.maxZ;
      // A mover fills only a part of its span.
      if (box !== volume.span && (end > rule.clearance || !box.touchesColumn(x, y, halfWidth))) continue;
      const simple = start > 0 && end <= 0 && trace === clear && volume.cuts.length === 0;
      if (!simple) return this.sweep(hull, from);
      const gap = Math.max(0, start - rule.skin);
      trace = landed;
      landed.fraction = gap / (start - end);
      landed.end.set(x, y, z - gap);
      landed.resting = Math.abs(start - rule.skin) < 1e-6;
      landed.slick = volume.slick;
    }
    return trace;
  }
}
