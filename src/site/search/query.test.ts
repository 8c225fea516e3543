import { expect, test } from 'vitest';
import { termsOf } from './query.ts';

test('a question is cut down to the words that say what it is about', () => {
  expect(termsOf('Why can’t I climb the ladder’s top (in CS 1.6)?').map(([typed]) => typed)).toEqual([
    'climb',
    'ladder',
    'top',
    'cs',
    '1.6',
  ]);
});

test('small words are kept when there is nothing else', () => {
  expect(termsOf('do')).toEqual([['do']]);
  expect(termsOf(' ?! ')).toEqual([]);
});

test('a number is parted from its unit, and a cvar stays whole', () => {
  expect(termsOf('125fps sv_airaccelerate cs1.6').map(([typed]) => typed)).toEqual([
    '125',
    'fps',
    'sv_airaccelerate',
    'cs',
    '1.6',
  ]);
});

test('a player’s word also finds ours', () => {
  expect(termsOf('crouch constructor')).toEqual([expect.arrayContaining(['crouch', 'duck']), ['constructor']]);
});

test('a pasted page is not looked up word by word', () => {
  expect(termsOf(Array.from({ length: 5000 }, (_, n) => `w${n}`).join(' '))).toHaveLength(16);
});
