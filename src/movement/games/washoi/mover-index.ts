import type { Bounds } from '../../world/bounds.ts';
import { Region } from '../../world/region.ts';
import type { ContactRule, Trace } from '../../world/trace.ts';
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

  shaftsNear(box: Bounds): readonly Volume[] {
    return this.shafts.near(box);
  }

  moverIn(shaft: Volume): Mover {
    return this.byShaft.get(shaft) as Mover;
  }

  /** Shortens a trace to the first mover in its way. */
  collide(trace: Trace, rule: ContactRule, except?: Mover): Trace {
    for (const shaft of this.shaftsNear(trace.bounds)) {
      if (shaft !== except?.shaft && trace.bounds.reaches(shaft.bounds, 0))
        trace.collide(this.moverIn(shaft).alone, rule);
    }
    return trace;
  }
}
