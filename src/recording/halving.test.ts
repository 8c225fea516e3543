import { expect, test } from 'vitest';
import { lastThat } from './halving.ts';

test('finds the last number that passes, wherever in the range it lies', () => {
  for (let last = 3; last <= 20; last++) expect(lastThat((value) => value <= last, 3, 20)).toBe(last);
});

test('gives the low end when nothing above it passes, without trying it', () => {
  const tried = [];
  expect(lastThat((value) => tried.push(value) < 0, 3, 20)).toBe(3);
  expect(tried).not.toContain(3);
});
