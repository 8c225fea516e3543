import { expect, test } from 'vitest';
import { excerptOf } from './excerpt.ts';

const words = `Speed comes first. ${'Filler goes here. '.repeat(20)}The cap cuts speed.`.split(' ');
const shown = (...places) =>
  excerptOf(words, places)
    .map(({ text, marked }) => (marked ? `*${text}` : text))
    .join(' ');

test('an excerpt starts with the sentence that holds the most terms', () => {
  expect(shown([0, 66], [64])).toBe('The *cap cuts *speed.');
});

test('a passage found only by its hidden names shows its opening', () => {
  expect(shown([500])).toMatch(/^Speed comes first\. [^*]* …$/);
});
