import { simulate } from '../../movement/index.ts';
import { compare } from '../../movement/testing/compare.ts';
import type { Recording } from '../../movement/testing/recordings.ts';

export interface Agreement {
  runs: number;
  frames: number;
  matched: number;
  worstPosition: number;
  worstMeasure: number;
}

/** Replays recordings on the core, and sums up how close it came. */
export function agreementWith(recordings: readonly Recording[]): Agreement {
  const total = { runs: recordings.length, frames: 0, matched: 0, worstPosition: 0, worstMeasure: 0 };
  for (const { expected, ...run } of recordings) {
    const { mismatches, worst } = compare(expected, simulate(run));
    total.frames += expected.rows.length;
    total.matched += expected.rows.length - mismatches.length;
    total.worstPosition = Math.max(total.worstPosition, worst.position);
    total.worstMeasure = Math.max(total.worstMeasure, worst.measure);
  }
  return total;
}
