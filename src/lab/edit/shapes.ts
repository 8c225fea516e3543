import type { Brush } from '../../movement/run.ts';
import { type Bounds, boundsOf, sizeOf, tidy, triple } from '../bounds.ts';

/** A ramp rises along x or along y, from the bottom of its box to the top. */
export function ramp(box: Bounds, along: 0 | 1 = 0): Brush {
  const size = sizeOf(box);
  const length = Math.hypot(size[along], size[2]);
  const [across, up] = [-size[2] / length, size[along] / length];
  return { box, cut: [[along ? 0 : across, along ? across : 0, up, across * box[0][along] + up * box[0][2]]] };
}

/** Equal steps that fill a box, rising along an axis or, with a `sign` of −1, against it. */
export function stairs([mins, maxs]: Bounds, steps: number, along: 0 | 1 = 0, sign = 1): Brush[] {
  const edge = (step: number): number =>
    tidy(mins[along] + (maxs[along] - mins[along]) * (sign > 0 ? step / steps : 1 - step / steps));
  return Array.from({ length: steps }, (_, step) => {
    const ends = [edge(step), edge(step + 1)];
    const top = tidy(mins[2] + ((maxs[2] - mins[2]) * (step + 1)) / steps);
    return {
      box: [
        triple((axis) => (axis === along ? Math.min(...ends) : mins[axis])),
        triple((axis) => (axis === along ? Math.max(...ends) : axis === 2 ? top : maxs[axis])),
      ],
    };
  });
}

/** The same flight of stairs in another number of steps. */
export function withSteps(flight: readonly Brush[], steps: number): Brush[] {
  const [first, second] = flight as [Brush, Brush];
  const along = first.box[0][0] === second.box[0][0] ? 1 : 0;
  const sign = Math.sign(second.box[0][along] - first.box[0][along]);
  return stairs(boundsOf(flight.map(({ box }) => box)), steps, along, sign).map(({ box }) => ({ ...first, box }));
}
