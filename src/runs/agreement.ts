import type { CheckedRun } from '../movement/check/check-run.ts';
import { RunError } from '../movement/check/run-error.ts';
import { replay } from '../movement/replay.ts';
import { type Comparison, compare } from '../movement/testing/compare.ts';
import type { Recording } from '../movement/testing/recordings.ts';

export interface Agreement {
  runs: number;
  frames: number;
  matched: number;
  worstPosition: number;
  worstMeasure: number;
  firstMismatch?: Comparison['mismatches'][number] | undefined;
}

/** Replays a recording on the core, and says how close it came to what the game did. */
export function agreementOf({ game, run, frames }: CheckedRun): Agreement {
  const { expected } = run as Partial<Recording>;
  if (String(expected?.columns) !== String(game.columns) || !expected?.rows?.every?.(Array.isArray)) {
    throw new RunError(`A recording needs "expected", with "rows" and these "columns": ${game.columns.join(', ')}.`);
  }
  if (expected.rows.length !== frames) {
    throw new RunError(`The commands last ${frames} frames, but "expected" has ${expected.rows.length} rows.`);
  }
  const { mismatches, worst } = compare(expected, replay(game, run));
  return {
    runs: 1,
    frames,
    matched: frames - mismatches.length,
    worstPosition: worst.position,
    worstMeasure: worst.measure,
    firstMismatch: mismatches[0],
  };
}

export function totalOf(parts: readonly Agreement[]): Agreement {
  const total = { runs: parts.length, frames: 0, matched: 0, worstPosition: 0, worstMeasure: 0 };
  for (const { frames, matched, worstPosition, worstMeasure } of parts) {
    total.frames += frames;
    total.matched += matched;
    total.worstPosition = Math.max(total.worstPosition, worstPosition);
    total.worstMeasure = Math.max(total.worstMeasure, worstMeasure);
  }
  return total;
}
