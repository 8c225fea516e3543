import type { Vector } from '../../vector.ts';

/** Scales the horizontal part alone. */
export function scaleLevel(vector: Vector, factor: number): Vector {
  return vector.set(vector.x * factor, vector.y * factor, vector.z);
}

/** Turns to the left about the vertical. */
export function turnLevel(vector: Vector, radians: number): Vector {
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return vector.set(vector.x * cos - vector.y * sin, vector.x * sin + vector.y * cos, vector.z);
}
