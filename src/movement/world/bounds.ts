import type { Point } from '../vector.ts';
import type { Hull } from './hull.ts';

/** A box aligned with the axes. */
export class Bounds {
  minX = 0;
  minY = 0;
  minZ = 0;
  maxX = 0;
  maxY = 0;
  maxZ = 0;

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

  /** Becomes the box that holds a hull all the way between two points. */
  along(hull: Hull, from: Point, to: Point): this {
    this.minX = Math.min(from.x, to.x) - hull.halfWidth;
    this.minY = Math.min(from.y, to.y) - hull.halfWidth;
    this.minZ = Math.min(from.z, to.z) + hull.bottom;
    this.maxX = Math.max(from.x, to.x) + hull.halfWidth;
    this.maxY = Math.max(from.y, to.y) + hull.halfWidth;
    this.maxZ = Math.max(from.z, to.z) + hull.top;
    return this;
  }

  /** Whether the two boxes overlap, touch, or are at most `gap` apart on every axis. */
  reaches(other: Bounds, gap: number): boolean {
    return (
      this.minZ - other.maxZ <= gap &&
      other.minX - this.maxX <= gap &&
      this.minX - other.maxX <= gap &&
      other.minY - this.maxY <= gap &&
      this.minY - other.maxY <= gap &&
      other.minZ - this.maxZ <= gap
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
