import type { Replay } from '../replay.ts';
import type { Recording } from './recordings.ts';

/** How far a replay may differ from a recording, for each kind of column. */
export const TOLERANCE = { position: 0.02, measure: 0.05, flag: 0 };

type Kind = keyof typeof TOLERANCE;

export interface Comparison {
  /** The first column out of bounds, for each frame that has one. */
  mismatches: { row: number; column: string; actual: number; recorded: number }[];
  /** The largest error on any frame. */
  worst: Record<Kind, number>;
}

function kindOf(column: string): Kind {
  if (['onGround', 'ducked', 'inDuck', 'waterLevel', 'damage'].includes(column)) return 'flag';
  return ['x', 'y', 'z'].includes(column) ? 'position' : 'measure';
}

/** Holds every number of a replay against what the game did. A number that is missing or NaN is a mismatch. */
export function compare({ columns, rows }: Recording['expected'], { data }: Pick<Replay, 'data'>): Comparison {
  const { mismatches, worst }: Comparison = { mismatches: [], worst: { position: 0, measure: 0, flag: 0 } };
  for (const [row, values] of rows.entries()) {
    for (const [index, column] of columns.entries()) {
      const actual = data[row * columns.length + index] ?? Number.NaN;
      const recorded = values[index] ?? Number.NaN;
      const error = Math.abs(actual - recorded);
      const kind = kindOf(column);
      worst[kind] = Math.max(worst[kind], error);
      const matches = error <= TOLERANCE[kind];
      if (!matches && mismatches.at(-1)?.row !== row) mismatches.push({ row, column, actual, recorded });
    }
  }
  return { mismatches, worst };
}
