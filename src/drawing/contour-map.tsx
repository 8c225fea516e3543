import { contours } from 'd3-contour';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import simplify from 'simplify-js';
import type { Chart } from './chart.tsx';
import { clamp, mix, type Point, pointIn, polyline, type Range } from './geometry.ts';
import { colour, type Tone } from './palette.ts';

/** Evenly spaced samples, with the first and last on the ends of each range. */
export interface Grid {
  across: Range;
  up: Range;
  columns: number;
  rows: number;
}

/** Where the value is at least, or at most, `level`. A map of success and failure samples 1 and 0 and asks for 0.5. */
export interface Threshold {
  level: number;
  below?: boolean;
}

export interface Region extends Threshold {
  /** Outlines and holes, in thousandths of the grid's width and height from its lower left corner. */
  rings: Point[][];
}

const STEPS = 1000;
/** How far, in those thousandths, an outline may be straightened. */
const TOLERANCE = 0.8;

/** Simplifies an outline, dropping the corners that make no visible difference. */
function simplified(line: Point[]): Point[] {
  const points = line.map(([x, y]) => ({ x, y }));
  return simplify(points, TOLERANCE, true).map(({ x, y }) => [x, y]);
}

/** Samples a grid and outlines each threshold. A figure's `sweep` calls it as `return yield* sweepRegions(…)`. */
export function* sweepRegions(
  { across, up, columns, rows }: Grid,
  thresholds: readonly Threshold[],
  valueAt: (across: number, up: number) => number,
): Generator<number, Region[]> {
  const values: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      values.push(valueAt(mix(...across, column / (columns - 1)), mix(...up, row / (rows - 1))));
    yield (row + 1) / rows;
  }
  const negated = values.map((value) => -value);
  const tracer = contours().size([columns, rows]);
  // d3 puts each sample in the middle of its cell.
  const step = (cell: number, cells: number): number => Math.round(STEPS * clamp((cell - 0.5) / (cells - 1), 0, 1));
  return thresholds.map((threshold) => {
    const { level, below } = threshold;
    const rings = tracer
      .contour(below ? negated : values, below ? -level : level)
      .coordinates.flat()
      .map((ring) => simplified(ring.map(([x = 0, y = 0]) => [step(x, columns), step(y, rows)])));
    return { ...threshold, rings };
  });
}

export interface RegionPaint {
  tone: Tone;
  /** Regions lie on top of each other, so nested ones add up to deeper shades. */
  opacity: number;
  outlined?: boolean;
}

interface ContourMapProps {
  /** The chart to paint in. Its ranges must be those of the grid that was swept. */
  chart: Chart;
  regions: readonly Region[];
  paint(region: Region): RegionPaint;
}

/** A swept map, as one path for each region. */
export function ContourMap({ chart: { box }, regions, paint }: ContourMapProps): VNode {
  const outline = (ring: Point[]): string =>
    `${polyline(ring.map(([x, y]) => pointIn(box, x / STEPS, 1 - y / STEPS)))}z`;
  const paths = useMemo(
    () => regions.map(({ rings }) => rings.map(outline).join('')),
    [regions, box.x, box.y, box.width, box.height],
  );
  return (
    <g fill-rule="evenodd">
      {regions.map((region, index) => {
        const { tone, opacity, outlined } = paint(region);
        return (
          <path
            d={paths[index] || undefined}
            fill={colour(tone)}
            fill-opacity={opacity}
            stroke={outlined ? colour(tone) : 'none'}
          />
        );
      })}
    </g>
  );
}
