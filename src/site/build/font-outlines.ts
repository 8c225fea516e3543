import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkitten';
import subsetFont from 'subset-font';
import { CHARACTERS, FACES, type Face } from '../../drawing/text.ts';
import { type Glyph, type Outlines, UNITS_PER_EM } from '../../viewer/export/outlines.tsx';

const PACKAGES = { 'Inter Variable': 'inter', 'JetBrains Mono Variable': 'jetbrains-mono' };
const LETTERS = { moveTo: 'm', lineTo: 'l', quadraticCurveTo: 'q', bezierCurveTo: 'c', closePath: 'z' };

function range(first: string, last: string): string {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, step) => from + step));
}

/** What writers' notes most often add. Any other script is left as text, for the machine's own fonts to draw. */
const WRITERS_CHARACTERS = `${range('Ѐ', 'џ')}Ґґ№${range('À', 'ÿ')}«»¡¿`;

function glyphOf(font: Font, codePoint: number): Glyph {
  const { advanceWidth, path } = font.glyphForCodePoint(codePoint);
  const scale = UNITS_PER_EM / font.unitsPerEm;
  let pen = [0, 0];
  let start = pen;
  const steps = path.commands.map(({ command, args }) => {
    // A font's y points up, and SVG's down.
    const points = args.map((value, index) => Math.round(value * (index % 2 ? -scale : scale)));
    const step = LETTERS[command] + points.map((value, index) => value - (pen[index % 2] ?? 0)).join(' ');
    pen = command === 'closePath' ? start : points.slice(-2);
    if (command === 'moveTo') start = pen;
    return step;
  });
  return [Math.round(advanceWidth * scale), steps.join('').replaceAll(' -', '-')];
}

async function faceOutlines(face: Face): Promise<[Face, Record<string, Glyph>]> {
  const { family, weight } = FACES[face];
  const name = PACKAGES[family];
  const glyphs: Record<string, Glyph> = {};
  const characters = face === 'number' ? CHARACTERS : CHARACTERS + WRITERS_CHARACTERS;
  for (const script of ['latin', 'greek', 'cyrillic']) {
    const file = createRequire(import.meta.url).resolve(
      `@fontsource-variable/${name}/files/${name}-${script}-wght-normal.woff2`,
    );
    const fixedWeight = await subsetFont(await readFile(file), characters, {
      targetFormat: 'sfnt',
      variationAxes: { wght: weight },
    });
    const font = create(fixedWeight) as Font;
    for (const character of characters) {
      const codePoint = character.charCodeAt(0);
      if (font.hasGlyphForCodePoint(codePoint)) glyphs[character] ??= glyphOf(font, codePoint);
    }
  }
  return [face, glyphs];
}

let outlines: Promise<Outlines> | undefined;

/** The shapes of every character that pictures use, taken from the site's own fonts. */
export function fontOutlines(): Promise<Outlines> {
  outlines ??= Promise.all((Object.keys(FACES) as Face[]).map(faceOutlines)).then(
    (faces) => Object.fromEntries(faces) as Outlines,
  );
  return outlines;
}
