import { expect, test } from 'vitest';
import { searchIn } from './search.ts';

const entry = (url, title, text, names = '') => ({ url, titles: ['Page', title], questions: '', names, text });
const search = searchIn([
  entry('/glossary/#countjump', 'Countjump', 'A jump after a tap.', 'count jump, cj, dcj (double countjump)'),
  entry('/glossary/#longjump', 'Longjump', 'A jump for distance.', 'lj'),
  entry('/countjump/#both', 'Side by side', 'A countjump starts faster than a longjump.'),
  entry('/falling/#jumpbug', 'The jumpbug', 'Stand up just before landing, at 125 fps.'),
  entry('/water/#air', 'Drowning', 'In Half-Life 2 you drown after a while.'),
]);
const first = (query) => search(query)[0]?.url;

test.each(['jumbug', 'jumpbgu', 'jummpbug', 'jumpbag', 'jumpb', 'JUMPBUGS?'])('%s finds the jumpbug', (query) => {
  expect(first(query)).toBe('/falling/#jumpbug');
});

test('an abbreviation finds the passages that use the whole word', () => {
  expect(first('difference between cj and lj')).toBe('/countjump/#both');
  expect(search('dcj').map(({ url }) => url)).toContain('/glossary/#countjump');
});

test('ordinary words find ours, and a game is found under its short name', () => {
  expect([first('breath'), first('hl2')]).toEqual(['/water/#air', '/water/#air']);
});

test.each(['a pizza after dinner tonight', '126 fps cap unlock', ''])('"%s" has no answer', (query) => {
  expect(search(query)).toEqual([]);
});

test('the excerpt marks the words that were found', () => {
  const marked = search('landed')[0].excerpt.filter(({ marked }) => marked);
  expect(marked.map(({ text }) => text)).toEqual(['landing,']);
});
