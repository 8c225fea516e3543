import type { Brush, BrushKind } from '../run.ts';
import type { Point, Vector } from '../vector.ts';
import type { Hull } from './hull.ts';
import type { Trace } from './trace.ts';

/** Whatever stops a hull. The next trace may overwrite the last, so copy its `end` before starting from there. */
export interface Solids {
  trace(hull: Hull, from: Point, to: Point): Trace;
  /** Traces by `direction` times `scale`, such as a velocity times a time. */
  traceAlong(hull: Hull, from: Point, direction: Point, scale: number): Trace;
  /** Traces straight up, or down if `rise` is negative. */
  traceVertical(hull: Hull, from: Point, rise: number): Trace;
  /** Whether a hull at this point is clear of all solids, not even touching one. */
  fits(hull: Hull, at: Point): boolean;
  /** Whether a hull is at rest on a level floor that nothing rises above. It saves a trace, and may be left out. */
  restsOnTop?(hull: Hull, at: Point): boolean;
}

export interface Ladder {
  /** The normal of the face that a ray from this point to the ladder's middle meets, if it meets one. */
  normalFrom(point: Point): Readonly<Vector> | undefined;
}

export interface Trigger {
  readonly kind: BrushKind;
  readonly brush: Pick<Brush, 'target' | 'yaw' | 'velocity'>;
  /** A push that acts only once has a bit of its own, by which a player remembers it. */
  readonly once?: number;
  centre(out: Vector): Vector;
}

/** All that the mechanics ask of a world. A run's brushes make one, and a compiled map can make another. */
export interface World extends Solids {
  /** These flags let a frame skip the tests for liquids, ladders and triggers, which most worlds lack. */
  readonly hasLiquids: boolean;
  readonly hasLadders: boolean;
  /** A conveyor counts as a trigger. */
  readonly hasTriggers: boolean;
  /** Water, slime, lava or nothing. */
  liquidAt(point: Point): BrushKind | undefined;
  /** The first ladder that a hull touches. */
  ladderAt(hull: Hull, at: Point): Ladder | undefined;
  /** The triggers that a hull touches, in the world's own order. */
  triggersAt(hull: Hull, at: Point): readonly Trigger[];
}
