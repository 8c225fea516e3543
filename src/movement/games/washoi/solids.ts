import type { Point } from '../../vector.ts';
import { type Hull, POINT } from '../../world/hull.ts';
import type { Trace } from '../../world/trace.ts';
import { containsPoint, INSIDE, type World } from '../../world/world.ts';
import type { Mover } from './mover.ts';
import { MoverIndex } from './mover-index.ts';

const NOTHING = [] as const;

/** Traces through the fixed world and through the movers where they now stand. */
export class Solids {
  private readonly world: World;
  readonly movers: MoverIndex | undefined;

  constructor(world: World, movers: readonly Mover[]) {
    this.world = world;
    this.movers = movers.length > 0 ? new MoverIndex(movers) : undefined;
  }

  trace(hull: Hull, from: Point, to: Point): Trace {
    return this.withMovers(this.world.trace(hull, from, to));
  }

  traceAlong(hull: Hull, from: Point, direction: Point, scale: number): Trace {
    return this.withMovers(this.world.traceAlong(hull, from, direction, scale));
  }

  traceVertical(hull: Hull, from: Point, rise: number): Trace {
    return this.withMovers(this.world.traceVertical(hull, from, rise));
  }

  fits(hull: Hull, at: Point): boolean {
    return !this.trace(hull, at, at).startsSolid;
  }

  contains(point: Point): boolean {
    const { world, movers } = this;
    if (containsPoint(world.solids, point, INSIDE)) return true;
    return movers?.collide(world.traceAgainst(NOTHING, POINT, point, point), world.rule).startsSolid ?? false;
  }

  private withMovers(trace: Trace): Trace {
    return this.movers ? this.movers.collide(trace, this.world.rule) : trace;
  }
}
