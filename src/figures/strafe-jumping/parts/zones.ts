import { pairs, range } from 'd3-array';
import { DEGREE } from '../../../drawing/geometry.ts';

/** Directions on the map, in degrees, that all round to the same whole push. */
export interface Zone {
  from: number;
  to: number;
  x: number;
  y: number;
}

/** The zones of the first quadrant. They end wherever one part of a push of this size crosses a half. */
export function zonesOf(size: number): Zone[] {
  const crossings = range(0.5, size).map((half) => Math.asin(half / size) / DEGREE);
  const edges = [0, 90, ...crossings.flatMap((angle) => [angle, 90 - angle])].sort((a, b) => a - b);
  return pairs(edges).map(([from, to]) => {
    const middle = ((from + to) / 2) * DEGREE;
    return { from, to, x: Math.round(size * Math.cos(middle)), y: Math.round(size * Math.sin(middle)) };
  });
}
