import type { Brush, Triple } from '../movement/run.ts';

export type Bounds = Brush['box'];
export type Axis = 0 | 1 | 2;

export function triple(valueOn: (axis: Axis) => number): Triple {
  return [valueOn(0), valueOn(1), valueOn(2)];
}

/** Rounds away the noise that arithmetic leaves, and never gives −0. */
export function tidy(value: number): number {
  return Number(value.toFixed(9)) + 0;
}

export function sizeOf([mins, maxs]: Bounds): Triple {
  return triple((axis) => tidy(maxs[axis] - mins[axis]));
}

export function boundsOf(boxes: readonly Bounds[]): Bounds {
  return [
    triple((axis) => Math.min(...boxes.map(([mins]) => mins[axis]))),
    triple((axis) => Math.max(...boxes.map(([, maxs]) => maxs[axis]))),
  ];
}

export function grown([mins, maxs]: Bounds, by: Triple): Bounds {
  return [triple((axis) => mins[axis] - by[axis]), triple((axis) => maxs[axis] + by[axis])];
}

export function meets(a: Bounds, b: Bounds, axes: readonly Axis[] = [0, 1, 2]): boolean {
  return axes.every((axis) => a[0][axis] < b[1][axis] && b[0][axis] < a[1][axis]);
}
