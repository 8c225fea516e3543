import type { Point } from '../vector.ts';
import { Bounds } from './bounds.ts';
import type { Hull } from './hull.ts';
import type { Volume } from './volume.ts';

/** A cell with this few volumes is not divided, since scanning them is quicker. */
const MOST_UNDIVIDED = 6;
/** Each half reaches this far into the other, so that a player's move nearly always lies wholly in one. */
const OVERLAP = 40;
/** The margin around a move when looking for nearby volumes. It is more than any game's `clearance`. */
const LEAD = 1;

const sought = new Bounds();
const EVERYWHERE = new Bounds().read([-Infinity, -Infinity, -Infinity], [Infinity, Infinity, Infinity]);

/** A box of space and the volumes that touch it, in file order. It is halved when a query first reaches it. */
export class Cell {
  declare readonly bounds: Bounds;
  declare readonly volumes: readonly Volume[];
  /** The cell's two halves. They are undefined until first needed, and empty if the cell is not worth dividing. */
  private halves: readonly Cell[] | undefined = undefined;

  constructor(bounds: Bounds, volumes: readonly Volume[]) {
    this.bounds = bounds;
    this.volumes = volumes;
  }

  smallestAround(box: Bounds): Cell {
    this.halves ??= this.divide();
    for (const half of this.halves) if (half.bounds.contains(box)) return half.smallestAround(box);
    return this;
  }

  isSmallest(): boolean {
    return this.halves?.length === 0;
  }

  /** Divides midway along the axis on which the volumes' centres lie widest apart. */
  private divide(): Cell[] {
    if (this.volumes.length <= MOST_UNDIVIDED) return [];
    const spreads = [0, 1, 2].map((axis) => this.spread(axis));
    const { axis, first, last } = spreads.reduce((a, b) => (b.last - b.first > a.last - a.first ? b : a));
    if (last - first <= 3 * OVERLAP) return [];
    const middle = (first + last) / 2;
    return [this.part(axis, -Infinity, middle + OVERLAP), this.part(axis, middle - OVERLAP, Infinity)];
  }

  private spread(axis: number): { axis: number; first: number; last: number } {
    let first = Infinity;
    let last = -Infinity;
    for (const { span } of this.volumes) {
      const centre = span.centre(axis);
      first = Math.min(first, centre);
      last = Math.max(last, centre);
    }
    return { axis, first: Math.max(first, this.bounds.min(axis)), last: Math.min(last, this.bounds.max(axis)) };
  }

  private part(axis: number, from: number, to: number): Cell {
    const { minX, minY, minZ, maxX, maxY, maxZ } = this.bounds;
    const mins: [number, number, number] = [minX, minY, minZ];
    const maxs: [number, number, number] = [maxX, maxY, maxZ];
    mins[axis] = Math.max(from, this.bounds.min(axis));
    maxs[axis] = Math.min(to, this.bounds.max(axis));
    const bounds = new Bounds().read(mins, maxs);
    const inside = this.volumes.filter((volume) => bounds.touches(volume.span));
    return new Cell(bounds, inside.length < this.volumes.length ? inside : this.volumes);
  }
}

/** Volumes that can be searched by place. A large world costs little to set up, and parts never visited cost nothing. */
export class Region {
  declare readonly volumes: readonly Volume[];
  declare readonly whole: Cell;
  declare readonly isSmall: boolean;
  /** The cell in which the last query fell, since the next one usually falls there too. */
  private recent: Cell | undefined = undefined;

  constructor(volumes: readonly Volume[]) {
    this.volumes = volumes;
    this.whole = new Cell(EVERYWHERE, volumes);
    this.isSmall = volumes.length <= MOST_UNDIVIDED;
  }

  /** Every volume that a hull comes near between two points, and perhaps some others, in file order. */
  near(hull: Hull, from: Point, to: Point): readonly Volume[] {
    return this.isSmall ? this.volumes : this.cellAround(hull, from, to).volumes;
  }

  /** The first volume that a hull overlaps or touches. */
  touching(hull: Hull, at: Point): Volume | undefined {
    const volumes = this.near(hull, at, at);
    for (let index = 0; index < volumes.length; index++) {
      const volume = volumes[index] as Volume;
      if (volume.touches(hull, at)) return volume;
    }
    return undefined;
  }

  cellAround(hull: Hull, from: Point, to: Point): Cell {
    sought.along(hull, from, to, LEAD);
    if (this.recent?.bounds.contains(sought)) return this.recent;
    const cell = this.whole.smallestAround(sought);
    if (cell.isSmallest()) this.recent = cell;
    return cell;
  }
}
