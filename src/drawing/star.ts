import { DEGREE, type Point, shifted } from './geometry.ts';

const POINTS = 8;
/** How far out the notches between the points lie, as a share of the radius. */
const NOTCH = 5.5 / 12;

/** The outline of a star, which marks a blast. */
export function star(centre: Point, radius = 12): Point[] {
  return Array.from({ length: 2 * POINTS }, (_, corner) => {
    const [angle, reach] = [((180 * corner) / POINTS) * DEGREE, corner % 2 ? NOTCH * radius : radius];
    return shifted(centre, reach * Math.cos(angle), -reach * Math.sin(angle));
  });
}
