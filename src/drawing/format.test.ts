import { expect, test } from 'vitest';
import { apart, brief, fixed, signed } from './format.ts';

test('numbers drop trailing zeros only after the point', () => {
  expect([brief(100), brief(8.5), brief(106.5601), brief(200, 0), brief(0)]).toEqual([
    '100',
    '8.5',
    '106.56',
    '200',
    '0',
  ]);
});

test('a value that rounds to zero has no sign', () => {
  expect([fixed(-0.001, 2), signed(0.2), signed(-0.2), signed(-20), signed(4)]).toEqual([
    '0.00',
    '0',
    '0',
    '−20',
    '+4',
  ]);
});

test('a value never reads as the limit that it is compared with', () => {
  expect([7.94, 2.04, 1.996, 2].map((value) => apart(value, 2, 1))).toEqual(['7.9', '2.04', '1.996', '2']);
});
