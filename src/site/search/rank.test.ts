import { expect, test } from 'vitest';
import { rank } from './rank.ts';

const hit = (id, score, ...words) => ({ id, score, words });
const order = (...terms) => rank(terms).map(([first]) => first.id);

test('a passage is found without every term, but one with more of them comes first', () => {
  expect(order([hit('one', 2.5, 0), hit('both', 1, 0)], [hit('both', 1, 9)], [])).toEqual(['both', 'one']);
});

test('terms side by side, in the order asked, beat the same terms apart', () => {
  expect(order([hit('apart', 1, 5), hit('phrase', 1, 5)], [hit('apart', 1, 4), hit('phrase', 1, 6)])).toEqual([
    'phrase',
    'apart',
  ]);
});

test('of two words for one term, only the better counts', () => {
  expect(rank([[hit('a', 1, 0), hit('a', 3, 7), hit('a', 2, 9)]])).toEqual([[hit('a', 3, 7)]]);
});
