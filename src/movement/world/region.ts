import type { Bounds } from './bounds.ts';
import type { Volume } from './volume.ts';

/** A list this short is quicker to scan than to divide. */
const FEW = 6;
/** Each half reaches this far into the other, so that a player's move nearly always lies wholly in one. */
const OVERLAP = 48;
/** More than any game's contact skin. */
const MARGIN = 1;
const AXES = [0, 1, 2];

type Extent = readonly (readonly [min: number, max: number])[];
const EVERYWHERE: Extent = AXES.map(() => [-Infinity, Infinity]);

/**
 * The volumes in one part of space, in file order. A region is halved when a query first reaches it, so a large world
 * costs little to set up and parts that nobody visits cost nothing.
 */
export class Region {
  readonly volumes: readonly Volume[];
  private readonly extent: Extent;
  private divisible = false;
  private axis = -1;
  private middle = 0;
  private low: Region | undefined = undefined;
  private high: Region | undefined = undefined;

  constructor(volumes: readonly Volume[], extent: Extent = EVERYWHERE) {
    this.volumes = volumes;
    this.extent = extent;
    this.divisible = volumes.length > FEW;
  }

  /** Every volume within a unit of the box, and perhaps some others. */
  near(box: Bounds): readonly Volume[] {
    return this.divisible ? this.smallestAround(box).volumes : this.volumes;
  }

  private smallestAround(box: Bounds): Region {
    let region: Region = this;
    while (region.divisible) {
      if (region.axis < 0) {
        region.chooseDivide();
        continue;
      }
      const below = region.middle - box.min(region.axis);
      const beyond = box.max(region.axis) - region.middle;
      if (below > OVERLAP && beyond > OVERLAP) break;
      if (below > beyond) region = region.low ??= region.half(-Infinity, region.middle);
      else region = region.high ??= region.half(region.middle, Infinity);
    }
    return region;
  }

  /** Divides midway along the axis on which the volumes' centres lie widest apart. */
  private chooseDivide(): void {
    let widest = OVERLAP;
    this.extent.forEach(([min, max], axis) => {
      let first = max;
      let last = min;
      for (const { bounds } of this.volumes) {
        first = Math.min(first, bounds.centre(axis));
        last = Math.max(last, bounds.centre(axis));
      }
      first = Math.max(first, min);
      last = Math.min(last, max);
      if (last - first <= widest) return;
      widest = last - first;
      this.axis = axis;
      this.middle = (first + last) / 2;
    });
    this.divisible = this.axis >= 0;
  }

  private half(from: number, to: number): Region {
    const { axis } = this;
    const reach = OVERLAP + MARGIN;
    const inside = this.volumes.filter(
      ({ bounds }) => bounds.max(axis) >= from - reach && bounds.min(axis) <= to + reach,
    );
    const extent = this.extent.map(([min, max], each): Extent[number] =>
      each === axis ? [Math.max(min, from), Math.min(max, to)] : [min, max],
    );
    return new Region(inside.length < this.volumes.length ? inside : this.volumes, extent);
  }
}
