import { expect, it } from 'vitest';
import { recordingsOf } from '../../movement/testing/recordings.ts';
import { agreementWith } from './agreement.ts';

it('counts a frame that the game played differently, and reports its error', () => {
  const recordings = recordingsOf('cpm').slice(0, 2);
  const frames = recordings[0].expected.rows.length + recordings[1].expected.rows.length;
  expect(agreementWith(recordings)).toMatchObject({ runs: 2, frames, matched: frames });

  recordings[0].expected.rows[3][0] += 1;
  recordings[0].expected.rows[3][3] += 2;
  const { matched, worstPosition, worstMeasure } = agreementWith(recordings);
  expect(matched).toBe(frames - 1);
  expect(worstPosition).toBeCloseTo(1, 1);
  expect(worstMeasure).toBeCloseTo(2, 1);
});
