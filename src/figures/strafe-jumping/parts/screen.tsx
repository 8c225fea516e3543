import { range } from 'd3-array';
import type { VNode } from 'preact';
import {
  type Box,
  between,
  boxBetween,
  clamp,
  DEGREE,
  type Point,
  pointIn,
  shifted,
} from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Clip, Line, Rect } from '../../../drawing/shapes.tsx';
import type { Band } from './bands.ts';

/** Half of the field of view, in degrees. */
export const HALF_FIELD = 55;

/** The x on a screen of whatever lies `angle` degrees left of the crosshair. */
export function screenX(box: Box, angle: number): number {
  return box.x + (box.width / 2) * (1 - Math.tan(clamp(angle, -60, 60) * DEGREE) / Math.tan(HALF_FIELD * DEGREE));
}

interface ScreenProps {
  box: Box;
  /** Degrees from the velocity to the view, and from the view to the wish direction. */
  look: number;
  keyAngle: number;
  bands: Band[];
}

const [EYE, TILE] = [70, 96];

/** A place on the floor as distances to the right of, and ahead of, a player who looks along `yaw`. */
function seenFrom([x, y]: Point, yaw: number): Point {
  const [cos, sin] = [Math.cos(yaw * DEGREE), Math.sin(yaw * DEGREE)];
  return [x * sin - y * cos, x * cos + y * sin];
}

/** Each is positive a little beyond one edge of the screen: the bottom, the right and the left. */
const EDGES: ((point: Point) => number)[] = [
  ([, ahead]) => 60 - ahead,
  ([right, ahead]) => right - 2 * ahead,
  ([right, ahead]) => -right - 2 * ahead,
];

/** The part of a line on the floor that can be on screen, if any. */
function inSight(from: Point, to: Point): Point[] {
  let [a, b] = [from, to];
  for (const beyond of EDGES) {
    const [outA, outB] = [beyond(a), beyond(b)];
    if (outA > 0 && outB > 0) return [];
    if (outA > 0) a = between(a, b, outA / (outA - outB));
    if (outB > 0) b = between(a, b, outA / (outA - outB));
  }
  return [a, b];
}

/** What the player sees: a floor ruled along the velocity, the crosshair, and the bands as a bar. */
export function Screen({ box, look, keyAngle, bands }: ScreenProps): VNode {
  const centre = pointIn(box, 0.5, 0.42);
  const focal = box.width / 2 / Math.tan(HALF_FIELD * DEGREE);
  const seam = (a: Point, b: Point): Point[] =>
    inSight(seenFrom(a, look), seenFrom(b, look)).map(([right, ahead]) =>
      shifted(centre, (focal * right) / ahead, (focal * EYE) / ahead),
    );
  const seams = range(-7.5 * TILE, 8 * TILE, TILE).flatMap((at) => [
    seam([-4000, at], [4000, at]),
    seam([at, -4000], [at, 4000]),
  ]);
  const xOf = (wish: number): number => clamp(screenX(box, wish - keyAngle - look), box.x, box.x + box.width);
  const course = seam([0, 0], [9000, 0]);
  const ahead: Point = [screenX(box, -look), centre[1]];
  const lookAt = ([x]: Point): number => Math.atan((x - centre[0]) / focal) / DEGREE;
  return (
    <>
      <Clip box={box}>
        <Rect box={box} tone="velocity" opacity={0.07} />
        <Rect box={boxBetween([box.x, centre[1]], pointIn(box, 1, 1))} tone="solid" opacity={0.55} />
        {seams.map((points) => points.length > 0 && <Line points={points} opacity={0.2} />)}
        {course.length > 0 && <Line points={course} tone="velocity" width={5} opacity={0.4} />}
      </Clip>
      {bands.map(({ name, tone, from, to }) => {
        // The last band goes on round the back, and so off the screen.
        const bar = boxBetween([xOf(from), centre[1] + 22], [xOf(to === 180 ? Infinity : to), centre[1] + 42]);
        return (
          <>
            <Rect box={bar} tone={tone} />
            {bar.width > 52 && (
              <Label text={name} at={pointIn(bar, 0.5, 0.5)} side="centre" tone="card" crowded="fixed" bare />
            )}
          </>
        );
      })}
      <Line points={[shifted(centre, -9, 0), shifted(centre, 9, 0)]} tone="ink" width={2} />
      <Line points={[shifted(centre, 0, -9), shifted(centre, 0, 48)]} tone="ink" width={2} />
      <Label text="your screen" at={pointIn(box, 0, 1)} side="above-right" gap={6} face="plain" bare />
      {Math.abs(look) < HALF_FIELD && (
        <>
          <Label text="where you are going" at={ahead} gap={16} tone="velocity" bare />
          <Handle
            at={ahead}
            label="Course on screen"
            tone="velocity"
            across="look"
            valuesAt={(point) => ({ look: lookAt(point) })}
          />
        </>
      )}
    </>
  );
}
