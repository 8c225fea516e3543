import type { Triple } from '../../movement/run.ts';
import { type Point, Vector, ZERO } from '../../movement/vector.ts';
import { Bounds } from '../../movement/world/bounds.ts';
import type { Hull } from '../../movement/world/hull.ts';
import { EMPTY, type Model, type Tree } from '../map.ts';
import { type Axes, axesOf } from './angles.ts';
import { contentsAt } from './tree.ts';
import { TreeTrace } from './tree-trace.ts';

/** A turned piece turns the player's box with it, whose corner then reaches this far. */
const BOX_REACH = Math.hypot(16, 16, 36);

const trace = new TreeTrace();
const [start, end] = [new Vector(), new Vector()];
const box = new Bounds();

/** A map has a tree for a point and one for each of the player's two boxes, and no other hull can be traced. */
function treeFor(model: Model, hull: Hull): Tree {
  if (hull.halfWidth < 8) return model.point;
  return hull.top - hull.bottom > 54 ? model.standing : model.ducked;
}

/** The world or one of its brush entities: a model at its place in the map. */
export class Piece {
  /** The place of the piece's entity in the map's list. */
  readonly index: number;
  readonly model: Model;
  readonly origin = new Vector();
  readonly axes: Axes | undefined;
  readonly bounds = new Bounds();
  conveyor = ZERO;

  constructor(index: number, model: Model, origin: Point = ZERO, angles: Triple = [0, 0, 0]) {
    this.index = index;
    this.model = model;
    this.origin.copy(origin);
    this.axes = angles.some((angle) => angle !== 0) ? axesOf(angles) : undefined;
    const { mins, maxs } = model;
    const radius = Math.hypot(...mins.map((min, axis) => Math.max(-min, maxs[axis] as number))) + BOX_REACH;
    const corner = ([x, y, z]: Triple, margin: number): Triple => [
      origin.x + x + margin,
      origin.y + y + margin,
      origin.z + z + margin,
    ];
    if (this.axes) this.bounds.read(corner([0, 0, 0], -radius), corner([0, 0, 0], radius));
    else this.bounds.read(corner(mins, -1), corner(maxs, 1));
  }

  contentsAt(hull: Hull, at: Point): number {
    const { x, y, z } = this.toOwn(at, start);
    return contentsAt(treeFor(this.model, hull), x, y, z);
  }

  /** Whether a hull at this point is in it, whatever it is filled with. */
  holds(hull: Hull, at: Point): boolean {
    return this.bounds.touches(box.around(hull, at)) && this.contentsAt(hull, at) !== EMPTY;
  }

  trace(hull: Hull, from: Point, to: Point): TreeTrace {
    trace.through(treeFor(this.model, hull), this.toOwn(from, start), this.toOwn(to, end));
    this.turn(trace.normal);
    return trace;
  }

  centre(out: Vector): Vector {
    return out.set(this.bounds.centre(0), this.bounds.centre(1), this.bounds.centre(2));
  }

  /** Turns a direction in the model into one in the world. */
  turn(direction: Vector): Vector {
    if (!this.axes) return direction;
    const { x, y, z } = direction;
    return direction.copy(this.axes[0]).scale(x).addScaled(this.axes[1], y).addScaled(this.axes[2], z);
  }

  private toOwn(point: Point, out: Vector): Vector {
    const { axes } = this;
    out.copy(point).addScaled(this.origin, -1);
    return axes ? out.set(out.dot(axes[0]), out.dot(axes[1]), out.dot(axes[2])) : out;
  }
}
