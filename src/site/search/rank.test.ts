import { expect, test } from 'vitest';
import { answersAmong } from './rank.ts';

const hit = (id, score, stem = 'word') => ({ id, score, stem });
const order = (terms, stemsOf = () => []) => answersAmong(terms, 100, stemsOf, () => 1).map(([first]) => first.id);

test('an entry is found without every term, but one with more of them comes first', () => {
  const [two, three] = [1, 2];
  const terms = [
    [hit(two, 1.5), hit(three, 1)],
    [hit(two, 1.5), hit(three, 1)],
    [hit(three, 1), hit(3, 1)],
  ];
  expect(order(terms)).toEqual([three, two]);
});

test('an entry that holds only the common word of a query is no answer', () => {
  const common = Array.from({ length: 60 }, (_, id) => hit(id, 9));
  expect(order([common, [hit(70, 1)]])).toEqual([70]);
  expect(order([common, []])).toEqual([]);
});

test('terms side by side, in the order asked, beat the same terms apart', () => {
  const terms = ['air', 'control'].map((stem) => [hit(0, 1, stem), hit(1, 1, stem)]);
  expect(order(terms, (id) => (id === 1 ? ['air', 'control'] : ['control', 'air']))).toEqual([1, 0]);
});

test('of two words for one term, only the better counts', () => {
  const hits = [hit(0, 1, 'a'), hit(0, 3, 'b'), hit(0, 2, 'c')];
  expect(
    answersAmong(
      [hits],
      100,
      () => [],
      () => 1,
    ),
  ).toEqual([[hit(0, 3, 'b')]]);
});
