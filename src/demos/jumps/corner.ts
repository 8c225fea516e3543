import { pairs, sum } from 'd3-array';
import { wrapAngle } from '../../techniques/hands.ts';
import { type DemoFrame, headingAt } from '../demo.ts';
import type { Jump } from './jumps.ts';

/** A jump round a corner turns at least this many degrees between take-off and landing. */
const LEAST_TURN = 45;
/** A path whose ends lie nearer than this share of its length winds more than strafes do. */
const LEAST_STRAIGHTNESS = 0.9;

function apart({ origin: a }: DemoFrame, { origin: b }: DemoFrame): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** In the middle of a run, a curve is the way to the next block. Only in a lone, level jump is it a mistake. */
export function turnsCorner({ card, frames, before, hopsOn }: Jump): boolean {
  if (card.distance !== null && !hopsOn && before?.cause !== 'jump') return false;
  const turn = sum(pairs(frames, (a, b) => wrapAngle(headingAt(b) - headingAt(a))));
  const straightness = apart(frames[0], frames.at(-1) as DemoFrame) / sum(pairs(frames, apart));
  return Math.abs(turn) > LEAST_TURN || straightness < LEAST_STRAIGHTNESS;
}
