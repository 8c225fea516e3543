import type { Point } from '../../vector.ts';
import { type Hull, POINT } from '../../world/hull.ts';
import type { Trace } from '../../world/trace.ts';
import type { Volume } from '../../world/volume.ts';
import { containsPoint, INSIDE, type World } from '../../world/world.ts';
import type { Mover } from './mover.ts';

/** Traces through the fixed world and through the movers where they now stand. */
export class Solids {
  private readonly world: World;
  private readonly moving: readonly Volume[];

  constructor(world: World, movers: readonly Mover[]) {
    this.world = world;
    this.moving = movers.map((mover) => mover.volume);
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
    const { world, moving } = this;
    return containsPoint(world.solids, point, INSIDE) || world.traceAgainst(moving, POINT, point, point).startsSolid;
  }

  private withMovers(trace: Trace): Trace {
    return this.moving.length === 0 ? trace : trace.collide(this.moving, this.world.rule);
  }
}
