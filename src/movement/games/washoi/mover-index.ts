import type { Point } from '../../vector.ts';
import type { Hull } from '../../world/hull.ts';
import { Region } from '../../world/region.ts';
import type { Volume } from '../../world/volume.ts';
import type { Mover } from './mover.ts';

/** Finds the movers that matter, so that one at rest far away costs nothing. */
export class MoverIndex {
  /** Those not at rest, in file order. */
  awake: readonly Mover[] = [];
  private readonly all: readonly Mover[];
  private readonly shafts: Region;
  private readonly byShaft: ReadonlyMap<Volume, Mover>;

  constructor(movers: readonly Mover[]) {
    this.all = movers;
    this.byShaft = new Map(movers.map((mover) => [mover.shaft, mover]));
    this.shafts = new Region([...this.byShaft.keys()]);
    this.refresh();
  }

  /** Call when a mover has set off or come to rest. */
  refresh(): void {
    this.awake = this.all.filter((mover) => !mover.isAtRest());
  }

  shaftsNear(hull: Hull, at: Point): readonly Volume[] {
    return this.shafts.near(hull, at, at);
  }

  moverIn(shaft: Volume): Mover {
    return this.byShaft.get(shaft) as Mover;
  }
}
