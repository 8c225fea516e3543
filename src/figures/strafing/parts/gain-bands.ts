import { range } from 'd3-array';
import { clamp, type Point } from '../../../drawing/geometry.ts';
import { boundary } from '../../../recording/halving.ts';
import { bestAngle } from '../../../techniques/push.ts';
import { type Air, topSpeed } from './air.ts';
import { gainsAt, lawAt } from './one-push.ts';

/** The usual top of the map. */
export const FASTEST = 720;
/** Levels are in u/s a frame. A band holds every gain over a positive level, or under a negative one. */
const LEVELS = [0.05, 1, 4, -0.05];
const PRECISION = 0.05;

/** An outline's points are an angle and a speed. */
type GainBand = { level: number; outline: Point[] };

/** The bands travel in the page, so rows crowd only where they bend: at a standstill and round the limit. */
function rowsAround(limit: number, top: number): number[] {
  const rows = range(-40, 56).map((step) => clamp(limit + Math.round((step * Math.abs(step)) / 4), 0, FASTEST));
  const beyond = range(1, 7).map((step) => Math.round(FASTEST * (top / FASTEST) ** (step / 6)));
  return [...new Set([2, 6, ...rows, ...beyond])].sort((a, b) => a - b);
}

/** At any speed the gain has a single peak, so each band is one stretch of angles, whose ends halving finds. */
export function* sweepBands(air: Air): Generator<number, GainBand[]> {
  const bands = LEVELS.map((level) => ({ level, outline: [] as Point[] }));
  const speeds = rowsAround(lawAt(air, 0).limit, topSpeed(air.game));
  for (const [row, speed] of speeds.entries()) {
    const [gainAt, peak] = [gainsAt(air, speed), bestAngle(lawAt(air, speed))];
    for (const { level, outline } of bands) {
      const passes = (angle: number): boolean => gainAt(angle) / level >= 1;
      const [inside, leftmost] = level > 0 ? [peak, 0] : [180, peak];
      if (!passes(inside)) continue;
      const endTowards = (outside: number): Point => [
        Number(boundary(passes, inside, outside, PRECISION).toFixed(1)),
        speed,
      ];
      outline.unshift(endTowards(leftmost));
      outline.push(endTowards(180));
    }
    yield row / speeds.length;
  }
  return bands;
}
