import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fontOutlines } from '../../site/build/font-outlines.ts';
import { marksIn } from '../links/figure-state.ts';
import { fieldsOf, queryOf } from '../links/query.ts';
import { packText, tidied } from './link-text.ts';
import { inQuotes, MOST, readWords, withWords } from './words.ts';
import { wordsWidth, wrapWords } from './wrap-words.ts';

const RUSSIAN = 'Держите присед до самого приземления, иначе не хватит дистанции!';
const CHINESE = '起跳前轻按一下蹲键，可以获得更高的速度（最多三百），落地之前一直按住蹲键。';

const linkOf = (words) => queryOf(Object.entries(withWords(undefined, words) ?? {}));
const wordsIn = (query) => readWords(marksIn(fieldsOf(query)));

test('any text comes back whole from a link, also one that a forum has damaged', () => {
  const awkward = ['a&b=c?', '%26 %3D %3F', '[b]x[/b].', 'C:\\x\\', 'xn-a', '1 + 1 -', '&amp;', RUSSIAN, CHINESE, '🐇'];
  const text = fc.oneof(fc.string({ maxLength: 60 }), fc.string({ unit: 'binary', maxLength: 30 }));
  const survives = (typed) => {
    const query = linkOf({ title: typed, notes: [{ text: typed }] });
    expect(query).toMatch(/^$|^\?[a-z\d&=+-]*[a-z\d]$/i);
    for (const pasted of [query, `${query}).`, query.replaceAll('&', '&amp;'), query.replaceAll('-', '\\-')]) {
      const { title, notes } = wordsIn(pasted);
      expect([title, notes[0]?.text ?? '']).toEqual([tidied(typed), tidied(typed)]);
    }
  };
  fc.assert(fc.property(text, survives), { seed: 1, examples: awkward.map((each) => [each]) });
});

test('links spell words and pins as they always have', () => {
  const words = {
    title: 'Tap first',
    notes: [
      { text: 'Жми!', pin: { to: 'frame', frame: 12 } },
      { text: 'Edge', pin: { to: 'place', panel: 'side1', across: -0.5, up: 18 } },
      { text: 'Cap', pin: { to: 'label', label: 'toofast' } },
    ],
  };
  const query = '?title=Tap+first&text1=xn-i0a2el7826t&pin1=f12&text2=Edge&pin2=side1x-0.5y18&text3=Cap&pin3=ltoofast';
  expect(linkOf(words)).toBe(query);
  expect(wordsIn(query)).toEqual({ ...words, notices: [] });
});

test('Russian and Chinese take far less room than their percent signs would', () => {
  expect(packText(RUSSIAN).length / RUSSIAN.length).toBeLessThan(1.7);
  expect(packText(CHINESE).length / CHINESE.length).toBeLessThan(3.2);
});

test('words past the limits are cut, and each cut is told', () => {
  const notes = Array.from({ length: 9 }, (_, index) => `text${index + 1}=${'w'.repeat(50_000)}`);
  const words = wordsIn(`?title=${'я'.repeat(81)}&pin1=nowhere&${notes.join('&')}`);
  expect([words.title.length, words.notes.length, words.notes[0].text.length]).toEqual([80, MOST.notes, 140]);
  expect(words.notices).toHaveLength(4);
});

test('text cannot reverse its neighbours, break a file or close its own quotation', () => {
  expect(wordsIn('?title=a%E2%80%AEb%00%0Ac%EF%BF%BF').title).toBe('ab c');
  expect(inQuotes('x” says Wishdir. "y')).toBe('“x’ says Wishdir. ’y”');
});

test.each([RUSSIAN, CHINESE, 'w'.repeat(90)])('%s wraps within its width and loses nothing', (text) => {
  for (let width = 90; width < 300; width += 13) {
    const lines = wrapWords(text, width, 'bold', 13);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    expect(lines.filter((line) => wordsWidth(line, 'bold', 13) > width || /^[，。）]|（$/.test(line))).toEqual([]);
  }
});

test('exported pictures carry Russian and accented letters, about as wide as the layout assumes', async () => {
  const { bold } = await fontOutlines();
  for (const text of [RUSSIAN, RUSSIAN.toUpperCase(), 'Ёжик їсть «déjà vu» größer']) {
    const real = [...text].reduce((sum, letter) => sum + bold[letter][0], 0);
    expect(real / wordsWidth(text, 'bold', 1000)).toBeLessThanOrEqual(1);
    expect(real / wordsWidth(text, 'bold', 1000)).toBeGreaterThan(0.85);
  }
});
