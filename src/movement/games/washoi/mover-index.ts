import type { State } from '../../run.ts';
import { restore } from '../../state.ts';
import type { Point } from '../../vector.ts';
import type { BrushWorld } from '../../world/brush-world.ts';
import type { Hull } from '../../world/hull.ts';
import { Region } from '../../world/region.ts';
import { Tracer } from '../../world/tracer.ts';
import type { Volume } from '../../world/volume.ts';
import { Mover } from './mover.ts';

/** One simulation's movers. It finds the movers that matter, so that one at rest far away costs nothing. */
export class MoverIndex {
  /** The movers that are not at rest, in file order. */
  awake: readonly Mover[] = [];
  readonly all: readonly Mover[];
  /** Traces through the fixed world and through the movers where they now stand. */
  readonly solids: Tracer;
  private readonly shafts: Region;
  private readonly byShaft: ReadonlyMap<Volume, Mover>;

  constructor(world: BrushWorld) {
    this.all = world.movers.map((rest) => new Mover(rest));
    this.solids = new Tracer(
      new Region([...world.region.volumes, ...this.all.map(({ volume }) => volume)]),
      world.rule,
    );
    this.byShaft = new Map(this.all.map((mover) => [mover.shaft, mover]));
    this.shafts = new Region([...this.byShaft.keys()]);
    this.refresh();
  }

  restore(states: readonly State[]): void {
    for (const [index, mover] of this.all.entries()) mover.place(restore(mover, states[index] ?? {}).offset);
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
