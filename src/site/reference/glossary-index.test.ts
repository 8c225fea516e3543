import { expect, it } from 'vitest';
import { byInitial } from './glossary-index.ts';

const zero = { term: '0 ms frame', also: [] };
const circle = { term: 'Circle jump', also: ['CJ'] };
const count = { term: 'Countjump', also: ['count jump', 'cj'] };
const stamina = { term: 'Stamina', also: ['fuser2'] };
const letters = byInitial([zero, circle, count, stamina]);

it('files entries by initial, digits first', () => {
  expect(letters.map(({ id, entries }) => [id, entries])).toEqual([
    ['digits', [zero]],
    ['letter-c', [circle, count]],
    ['letter-f', []],
    ['letter-s', [stamina]],
  ]);
});

it('lists another name under its own initial', () => {
  expect(letters[2].otherNames).toEqual([{ name: 'fuser2', means: [stamina] }]);
});

it('lists a shared name once, and leaves out mere spellings', () => {
  expect(letters[1].otherNames).toEqual([{ name: 'CJ', means: [circle, count] }]);
});
