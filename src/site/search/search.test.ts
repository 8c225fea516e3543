import { expect, test } from 'vitest';
import { searchIn } from './search.ts';

const entry = (url, title, text, names = '') => ({ url, titles: ['Page', title], questions: [], names, text });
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

test.each(['jump bug', 'a better jump bugging technique'])('"%s" finds the word that it splits', (query) => {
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

test.each([
  ['can i hold w in the air', '/strafing/#keys'],
  ['can i hold w in the air in washoi', '/parkour/#keys'],
  ['what is a jumpbug', '/glossary/#jumpbug'],
  ['how to jumpbug', '/falling/#try-it-in-the-game'],
  ['how to jumpbug in CS 1.6?', '/falling/#try-it-in-the-game'],
  ['does fps affect height', '/jumping/#rates'],
])('"%s" finds the kind of passage that it wants', (query, url) => {
  const among = searchIn([
    { ...entry('/parkour/#keys', 'In the air', 'Hold W in the air.'), titles: ['Washoi’s parkour', 'In the air'] },
    entry('/strafing/#keys', 'In the air', 'If you hold W in the air, you gain nothing.'),
    entry('/glossary/#jumpbug', 'Jumpbug', 'A jumpbug cancels a fall.'),
    entry('/falling/#try-it-in-the-game', 'Try it in the game', 'To jumpbug, stand up late.', 'jumpbug'),
    entry('/jumping/#further-reading', 'Further reading', 'Fps and height. More on fps and height.'),
    entry('/jumping/#rates', 'Rates', 'At some fps, a jump gains height.'),
  ]);
  expect(among(query)[0].url).toBe(url);
});

test('the excerpt marks the words that were found', () => {
  const marked = search('landed')[0].excerpt.filter(({ marked }) => marked);
  expect(marked.map(({ text }) => text)).toEqual(['landing,']);
});
