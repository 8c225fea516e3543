import { expect, test } from 'vitest';
import { CHARACTERS, FACES, textWidth } from '../../drawing/text.ts';
import { fontOutlines } from './font-outlines.ts';

test.each(Object.keys(FACES))(
  'the %s face has every allowed character, about as wide as the layout assumes',
  async (face) => {
    const glyphs = (await fontOutlines())[face];
    const misfits = [...CHARACTERS].filter(
      (character) => !(glyphs[character]?.[0] <= textWidth(character, face, 1000) + 40),
    );
    expect(misfits).toEqual([]);
  },
);
