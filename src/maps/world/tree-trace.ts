import { type Point, Vector } from '../../movement/vector.ts';
import { SOLID, type Tree } from '../map.ts';
import { contentsAt } from './tree.ts';

/** A move stops this far short of a plane. */
const SKIN = 1 / 32;
const BACK_OFF = 0.05;

/** A point's move through one tree. It is reused, so read it before the next. */
export class TreeTrace {
  fraction = 1;
  /** The normal is zero if nothing was hit. */
  readonly normal = new Vector();
  startsSolid = false;
  /** The trace met nothing but solid. */
  trapped = false;
  private readonly from = new Vector();
  private readonly move = new Vector();

  through(tree: Tree, from: Point, to: Point): this {
    this.from.copy(from);
    this.move.copy(to).addScaled(from, -1);
    this.fraction = 1;
    this.normal.set(0, 0, 0);
    this.startsSolid = false;
    this.trapped = true;
    this.cross(tree, tree.root, 0, 1);
    if (this.startsSolid) this.fraction = 0;
    return this;
  }

  /** Follows the part of the move between two of its shares down from a child. Returns false if the move ends there. */
  private cross(tree: Tree, top: number, start: number, end: number): boolean {
    const { planes, nodes } = tree;
    const { from, move } = this;
    let child = top;
    while (child >= 0) {
      const at = 4 * (nodes[3 * child] as number);
      const x = planes[at] as number;
      const y = planes[at + 1] as number;
      const z = planes[at + 2] as number;
      const distance = x * from.x + y * from.y + z * from.z - (planes[at + 3] as number);
      const change = x * move.x + y * move.y + z * move.z;
      const before = distance + change * start;
      const after = distance + change * end;
      const inFront = before >= 0;
      const near = nodes[3 * child + (inFront ? 1 : 2)] as number;
      if (inFront === after >= 0) {
        child = near;
        continue;
      }
      const far = nodes[3 * child + (inFront ? 2 : 1)] as number;
      const share = Math.max(0, Math.min(1, (before + (inFront ? -SKIN : SKIN)) / (before - after)));
      const split = start + share * (end - start);
      if (!this.cross(tree, near, start, split)) return false;
      if (!this.isSolid(tree, split, far)) return this.cross(tree, far, split, end);
      if (this.trapped) return false;
      this.normal.set(x, y, z).scale(inFront ? 1 : -1);
      this.stop(tree, start, end, share);
      return false;
    }
    if (child === SOLID) this.startsSolid = true;
    else this.trapped = false;
    return true;
  }

  /** A point just short of one plane may lie behind another, and then the move backs off. */
  private stop(tree: Tree, start: number, end: number, share: number): void {
    for (let left = share; left >= 0; left -= BACK_OFF) {
      this.fraction = start + left * (end - start);
      if (!this.isSolid(tree, this.fraction, tree.root)) return;
    }
  }

  private isSolid(tree: Tree, share: number, child: number): boolean {
    const { from, move } = this;
    return contentsAt(tree, from.x + move.x * share, from.y + move.y * share, from.z + move.z * share, child) === SOLID;
  }
}
