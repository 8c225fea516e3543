import { expect, test } from 'vitest';
import { brief, fixed, signed } from './format.ts';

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
