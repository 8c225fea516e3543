import type { Triple } from '../run.ts';
import type { Point } from '../vector.ts';
import type { Hull } from './hull.ts';

/** A box aligned with the axes. */
export class Bounds {
  minX = NaN;
  minY = NaN;
  minZ = NaN;
  maxX = NaN;
  maxY = NaN;
  maxZ = NaN;

  read(mins: Triple, maxs: Triple): this {
    this.minX = mins[0];
    this.minY = mins[1];
    this.minZ = mins[2];
    this.maxX = maxs[0];
    this.maxY = maxs[1];
    this.maxZ = maxs[2];
    return this;
  }

  /** Becomes the box that a hull fills at a point. */
  around(hull: Hull, at: Point): this {
    this.minX = at.x - hull.halfWidth;
    this.minY = at.y - hull.halfWidth;
    this.minZ = at.z + hull.bottom;
    this.maxX = at.x + hull.halfWidth;
    this.maxY = at.y + hull.halfWidth;
    this.maxZ = at.z + hull.top;
    return this;
  }

  /** Becomes the box that holds a hull all the way between two points, and `lead` farther. */
  along({ halfWidth, bottom, top }: Hull, from: Point, to: Point, lead: number): this {
    const { x, y, z } = from;
    const { x: toX, y: toY, z: toZ } = to;
    this.minX = (toX < x ? toX - lead : x) - halfWidth;
    this.minY = (toY < y ? toY - lead : y) - halfWidth;
    this.minZ = (toZ < z ? toZ - lead : z) + bottom;
    this.maxX = (toX > x ? toX + lead : x) + halfWidth;
    this.maxY = (toY > y ? toY + lead : y) + halfWidth;
    this.maxZ = (toZ > z ? toZ + lead : z) + top;
    return this;
  }

  /** Whether the two boxes overlap or touch. */
  touches(other: Bounds): boolean {
    return (
      this.minZ <= other.maxZ &&
      this.maxX >= other.minX &&
      this.minX <= other.maxX &&
      this.maxY >= other.minY &&
      this.minY <= other.maxY &&
      this.maxZ >= other.minZ
    );
  }

  /** Whether it touches an endless upright column of square section. */
  touchesColumn(x: number, y: number, halfWidth: number): boolean {
    return (
      x + halfWidth >= this.minX &&
      x - halfWidth <= this.maxX &&
      y + halfWidth >= this.minY &&
      y - halfWidth <= this.maxY
    );
  }

  contains(other: Bounds): boolean {
    return (
      this.minX <= other.minX &&
      this.maxX >= other.maxX &&
      this.minY <= other.minY &&
      this.maxY >= other.maxY &&
      this.minZ <= other.minZ &&
      this.maxZ >= other.maxZ
    );
  }

  /** Axes are numbered 0, 1, 2 for x, y, z. */
  min(axis: number): number {
    if (axis === 0) return this.minX;
    return axis === 1 ? this.minY : this.minZ;
  }

  max(axis: number): number {
    if (axis === 0) return this.maxX;
    return axis === 1 ? this.maxY : this.maxZ;
  }

  centre(axis: number): number {
    return (this.min(axis) + this.max(axis)) / 2;
  }
}
