import { expect, it } from 'vitest';
import { checkRun } from '../movement/index.ts';
import { recordingsOf } from '../movement/testing/recordings.ts';
import { agreementOf, totalOf } from './agreement.ts';

const agreementWith = (recordings) => totalOf(recordings.map((each) => agreementOf(checkRun(each))));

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

it('refuses a recording whose rows or columns do not fit its run', () => {
  const [recording] = recordingsOf('cpm');
  const { columns, rows } = recording.expected;
  const withExpected = (expected) => () => agreementWith([{ ...recording, expected }]);
  expect(withExpected(undefined)).toThrow('A recording needs "expected"');
  expect(withExpected({ columns: columns.slice(1), rows })).toThrow('these "columns": x, y, z');
  expect(withExpected({ columns, rows: 'none' })).toThrow('A recording needs "expected"');
  expect(withExpected({ columns, rows: rows.slice(1) })).toThrow(`has ${rows.length - 1} rows`);
});
