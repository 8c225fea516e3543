import type { Brush, BrushKind } from '../run.ts';
import type { Point } from '../vector.ts';
import { Bounds } from './bounds.ts';
import { type Hull, POINT } from './hull.ts';
import { Region } from './region.ts';
import { type ContactRule, Trace } from './trace.ts';
import { Volume } from './volume.ts';

const LAYER_OF = {
  solid: 'solids',
  slick: 'solids',
  water: 'liquids',
  slime: 'liquids',
  lava: 'liquids',
  ladder: 'ladders',
  jumppad: 'triggers',
  teleporter: 'triggers',
  mover: 'movers',
} as const satisfies Record<BrushKind, string>;

const trace = new Trace();
const probe = new Bounds();

/** The brushes of a run, sorted by what they do. Every trace returns the same object, so read it before the next. */
export class World {
  readonly rule: ContactRule;
  readonly solids: Region;
  readonly liquids: Region;
  readonly ladders: Region;
  readonly triggers: Region;
  /** At their resting places. Traces ignore them: where they are now is a simulation's state. */
  readonly movers: readonly Volume[];

  constructor(brushes: readonly Brush[], rule: ContactRule) {
    const layers: Record<(typeof LAYER_OF)[BrushKind], Volume[]> = {
      solids: [],
      liquids: [],
      ladders: [],
      triggers: [],
      movers: [],
    };
    for (const brush of brushes) {
      const volume = new Volume(brush);
      layers[LAYER_OF[volume.kind]].push(volume);
    }
    this.rule = rule;
    this.solids = new Region(layers.solids);
    this.liquids = new Region(layers.liquids);
    this.ladders = new Region(layers.ladders);
    this.triggers = new Region(layers.triggers);
    this.movers = layers.movers;
  }

  /** Sweeps a hull through the solids. To include more volumes, call `collide` on the result. */
  trace(hull: Hull, from: Point, to: Point): Trace {
    trace.to.copy(to);
    return this.sweep(hull, from);
  }

  /** Sweeps by `direction` times `scale`, such as a velocity times a time. */
  traceAlong(hull: Hull, from: Point, direction: Point, scale: number): Trace {
    trace.to.copy(from).addScaled(direction, scale);
    return this.sweep(hull, from);
  }

  /** Sweeps straight up, or down if `rise` is negative. */
  traceVertical(hull: Hull, from: Point, rise: number): Trace {
    trace.to.above(from, rise);
    return this.sweep(hull, from);
  }

  /** Sweeps against the given volumes alone, whatever their kind. */
  traceAgainst(volumes: readonly Volume[], hull: Hull, from: Point, to: Point): Trace {
    trace.from.copy(from);
    trace.to.copy(to);
    trace.begin(hull);
    return trace.collide(volumes, this.rule);
  }

  /** Whether a hull at this point is clear of all solids, not even touching one. */
  fits(hull: Hull, at: Point): boolean {
    return !this.trace(hull, at, at).startsSolid;
  }

  private sweep(hull: Hull, from: Point): Trace {
    trace.from.copy(from);
    trace.begin(hull);
    return trace.collide(this.solids.near(trace.bounds), this.rule);
  }
}

/** How deep a hull must be in a volume to count as in it: on its surface is enough, or strictly behind it. */
export const TOUCHING = 0;
export const INSIDE = Number.MIN_VALUE;

/** The first volume of a layer that the hull is in. */
export function volumeAt(layer: Region, hull: Hull, at: Point, depth: number): Volume | undefined {
  if (layer.volumes.length === 0) return undefined;
  for (const volume of layer.near(probe.around(hull, at))) {
    if (probe.reaches(volume.bounds, -depth) && volume.cuts.every((cut) => cut.distance(hull, at) <= -depth)) {
      return volume;
    }
  }
  return undefined;
}

export function containsPoint(layer: Region, point: Point, depth: number): boolean {
  return volumeAt(layer, POINT, point, depth) !== undefined;
}
