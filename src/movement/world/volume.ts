import type { Brush, BrushKind, Cut } from '../run.ts';
import { type Point, Vector } from '../vector.ts';
import { Bounds } from './bounds.ts';
import type { Hull } from './hull.ts';

export class Plane {
  readonly normal = new Vector();
  offset = NaN;

  constructor(cut: Cut) {
    this.normal.set(cut[0], cut[1], cut[2]);
    this.offset = cut[3];
  }

  /** The plane pushed out so far that the hull can be treated as a point. */
  offsetFor(hull: Hull): number {
    const { x, y, z } = this.normal;
    return this.offset + (Math.abs(x) + Math.abs(y)) * hull.halfWidth - z * (z < 0 ? hull.top : hull.bottom);
  }

  distance(hull: Hull, at: Point): number {
    return this.normal.dot(at) - this.offsetFor(hull);
  }
}

const NO_CUTS: readonly Plane[] = [];

/** A brush made ready for tracing. */
export class Volume {
  readonly bounds = new Bounds();
  /** All the space that the volume may ever fill. Only a mover's is larger than its bounds. */
  span = this.bounds;
  readonly cuts: readonly Plane[] = NO_CUTS;
  readonly kind: BrushKind = 'solid';
  readonly slick: boolean = false;
  /** The entry as the run gave it, for the fields of pads, teleporters and movers. */
  readonly brush: Brush;

  constructor(brush: Brush) {
    const { box, cut, kind } = brush;
    this.bounds.read(box[0], box[1]);
    if (cut) this.cuts = cut.map((plane) => new Plane(plane));
    if (kind) this.kind = kind;
    this.slick = kind === 'slick';
    this.brush = brush;
  }

  /** Whether a hull at this point overlaps or touches it. */
  touches(hull: Hull, at: Point): boolean {
    const { bounds, cuts } = this;
    if (at.z + hull.bottom > bounds.maxZ || at.z + hull.top < bounds.minZ) return false;
    if (!bounds.touchesColumn(at.x, at.y, hull.halfWidth)) return false;
    for (let index = 0; index < cuts.length; index++) if ((cuts[index] as Plane).distance(hull, at) > 0) return false;
    return true;
  }

  centre(out: Vector): Vector {
    return out.set(this.bounds.centre(0), this.bounds.centre(1), this.bounds.centre(2));
  }
}
