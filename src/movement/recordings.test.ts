import { describe, expect, it } from 'vitest';
import { simulate } from './index.ts';
import { compare } from './testing/compare.ts';
import { recordingsOf } from './testing/recordings.ts';

const RECORDED = { 'half-life': 55, cs16: 53, source: 36, hl2: 42, tf2: 45, vq3: 55, cpm: 16 };

describe.each(Object.entries(RECORDED))('%s', (game, count) => {
  const recordings = recordingsOf(game);

  it(`has ${count} recordings`, () => {
    expect(recordings).toHaveLength(count);
  });

  it.each(recordings)('matches $name on every frame', ({ expected, ...run }) => {
    const { columns, frames, data } = simulate(run);
    expect(columns).toEqual(expected.columns);
    expect(frames).toBe(expected.rows.length);
    expect(compare(expected, { data }).mismatches[0]).toBeUndefined();
  });
});
