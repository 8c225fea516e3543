import { type Box, between, DEGREE, type Point, pointIn } from '../../../drawing/geometry.ts';

/** Cuts a box along the line through a point that is square to a yaw: the cut, and the part that the yaw points into. */
export function cutBox(box: Box, [x, y]: Point, yaw: number): { cut: Point[]; beyond: Point[] } {
  const depthOf = (point: Point): number =>
    (point[0] - x) * Math.cos(yaw * DEGREE) - (point[1] - y) * Math.sin(yaw * DEGREE);
  const corners = [pointIn(box, 0, 0), pointIn(box, 1, 0), pointIn(box, 1, 1), pointIn(box, 0, 1)];
  const cut: Point[] = [];
  const beyond: Point[] = [];
  for (const [index, corner] of corners.entries()) {
    const next = corners[(index + 1) % corners.length] as Point;
    const [here, there] = [depthOf(corner), depthOf(next)];
    if (here > 0) beyond.push(corner);
    if (here > 0 === there > 0) continue;
    const crossing = between(corner, next, here / (here - there));
    cut.push(crossing);
    beyond.push(crossing);
  }
  return { cut, beyond };
}
