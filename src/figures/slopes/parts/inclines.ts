import { DEGREE, type Range } from '../../../drawing/geometry.ts';
import type { Brush } from '../../../movement/run.ts';
import { block, FAR } from '../../../techniques/course.ts';

/** A ramp whose face passes through the world's origin, rising towards +x by `slope` degrees. */
export function ramp(slope: number, [left, right]: Range = [-4096, 4096]): Brush {
  const angle = slope * DEGREE;
  return { ...block([left, right], [-8192, 8192]), cut: [[-Math.sin(angle), 0, Math.cos(angle), 0]] };
}

/** A ceiling that is `height` up at x = 0 and rises towards +x by `slope` degrees. */
export function slopedCeiling(slope: number, height: number): Brush {
  const [sin, cos] = [Math.sin(slope * DEGREE), Math.cos(slope * DEGREE)];
  return { ...block([-FAR, FAR], [-FAR, FAR]), cut: [[sin, 0, -cos, -height * cos]] };
}
