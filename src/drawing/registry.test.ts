import { expect, test } from 'vitest';
import { stepped } from './registry.ts';

test.each([
  [800, 1, 810],
  [800, -1, 790],
  [804, -1, 800],
  [806, 1, 810],
  [1995, -1, 1990],
  [105, 1, 110],
])('from %d, a key in direction %d goes to the next grid point, %d', (value, sign, next) => {
  expect(stepped({ value, min: 400, max: 1200, step: 10, unit: '' }, sign, false)).toBe(next);
});
