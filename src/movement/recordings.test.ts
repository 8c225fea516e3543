import { describe, expect, it } from 'vitest';
import { simulate } from './index.ts';
import { type Recording, recordingsOf } from './testing/recordings.ts';

const RECORDED = { 'half-life': 55, cs16: 53, source: 36, vq3: 55, cpm: 16 };
const EXACT = ['onGround', 'ducked', 'inDuck', 'waterLevel', 'damage'];

function toleranceOf(column: string) {
  if (EXACT.includes(column)) return 0;
  return ['x', 'y', 'z'].includes(column) ? 0.02 : 0.05;
}

function firstMismatch({ columns, rows }: Recording['expected'], data: Float64Array) {
  for (const [row, values] of rows.entries()) {
    for (const [index, column] of columns.entries()) {
      const actual = data[row * columns.length + index];
      const recorded = values[index];
      if (!(Math.abs(actual - recorded) <= toleranceOf(column))) return { row, column, actual, recorded };
    }
  }
}

describe.each(Object.entries(RECORDED))('%s', (game, count) => {
  const recordings = recordingsOf(game);

  it(`has ${count} recordings`, () => {
    expect(recordings).toHaveLength(count);
  });

  it.each(recordings)('matches $name on every frame', ({ expected, ...run }) => {
    const { columns, frames, data } = simulate(run);
    expect(columns).toEqual(expected.columns);
    expect(frames).toBe(expected.rows.length);
    expect(firstMismatch(expected, data)).toBeUndefined();
  });
});
