import type { Brush, BrushKind, Cut } from '../run.ts';
import { type Point, Vector } from '../vector.ts';
import { Bounds } from './bounds.ts';
import type { Hull } from './hull.ts';

export class Plane {
  readonly normal = new Vector();
  offset = 0;

  constructor(cut: Cut) {
    this.normal.set(cut[0], cut[1], cut[2]);
    this.offset = cut[3];
  }

  /** How far the hull's nearest corner is in front of the plane. */
  distance(hull: Hull, at: Point): number {
    const { x, y, z } = this.normal;
    const reach = (Math.abs(x) + Math.abs(y)) * hull.halfWidth - z * (z < 0 ? hull.top : hull.bottom);
    return this.normal.dot(at) - (this.offset + reach);
  }
}

const NO_CUTS: readonly Plane[] = [];

/** A brush made ready for tracing. */
export class Volume {
  readonly bounds = new Bounds();
  readonly cuts: readonly Plane[] = NO_CUTS;
  readonly kind: BrushKind = 'solid';
  /** The entry as the run gave it, for the fields of pads, teleporters and movers. */
  readonly brush: Brush;

  constructor(brush: Brush) {
    const { box, cut, kind } = brush;
    const { bounds } = this;
    bounds.minX = box[0][0];
    bounds.minY = box[0][1];
    bounds.minZ = box[0][2];
    bounds.maxX = box[1][0];
    bounds.maxY = box[1][1];
    bounds.maxZ = box[1][2];
    if (cut) this.cuts = cut.map((plane) => new Plane(plane));
    if (kind) this.kind = kind;
    this.brush = brush;
  }

  /** Moves to `height` above another volume of the same brush. Only for a volume that is in no region. */
  placeAbove(rest: Volume, height: number): void {
    this.bounds.minZ = rest.bounds.minZ + height;
    this.bounds.maxZ = rest.bounds.maxZ + height;
    for (let index = 0; index < this.cuts.length; index++) {
      const { normal, offset } = rest.cuts[index] as Plane;
      (this.cuts[index] as Plane).offset = offset + normal.z * height;
    }
  }

  centre(out: Vector): Vector {
    return out.set(this.bounds.centre(0), this.bounds.centre(1), this.bounds.centre(2));
  }
}
