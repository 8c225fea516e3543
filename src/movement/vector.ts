import type { Triple } from './run.ts';

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A vector that is changed in place, so that a frame allocates nothing. */
export class Vector implements Point {
  x = 0;
  y = 0;
  z = 0;

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(other: Point): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    return this;
  }

  read(triple: Triple): this {
    return this.set(triple[0], triple[1], triple[2]);
  }

  scale(factor: number): this {
    this.x *= factor;
    this.y *= factor;
    this.z *= factor;
    return this;
  }

  addScaled(other: Point, factor: number): this {
    this.x += other.x * factor;
    this.y += other.y * factor;
    this.z += other.z * factor;
    return this;
  }

  /** Becomes the point `height` above `base`. */
  above(base: Point, height: number): this {
    this.x = base.x;
    this.y = base.y;
    this.z = base.z + height;
    return this;
  }

  /** Becomes the point that share of the way from a to b. */
  between(a: Point, b: Point, share: number): this {
    return this.set(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share);
  }

  /** Becomes a × b. */
  cross(a: Point, b: Point): this {
    return this.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }

  /** Scales to length 1, unless zero, and returns the length it had. */
  normalize(): number {
    const length = this.length();
    if (length > 0) this.scale(1 / length);
    return length;
  }

  /** Scales down to this length, if longer. */
  shorten(limit: number): this {
    const squared = this.dot(this);
    return squared > limit * limit ? this.scale(limit / Math.sqrt(squared)) : this;
  }

  /** Limits each component to ±`limit`. */
  clamp(limit: number): this {
    const clamp = (value: number): number => Math.max(-limit, Math.min(limit, value));
    return this.set(clamp(this.x), clamp(this.y), clamp(this.z));
  }

  dot(other: Point): number {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  length(): number {
    return Math.sqrt(this.dot(this));
  }

  horizontalLength(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  isZero(): boolean {
    return this.x === 0 && this.y === 0 && this.z === 0;
  }
}

// The first vector holds fractions for a moment, so that V8 lays all vectors out for them from the start.
export const ZERO: Readonly<Vector> = new Vector().set(0.5, 0.5, 0.5).scale(0);
export const UP: Readonly<Vector> = new Vector().set(0, 0, 1);
