import type { VNode } from 'preact';
import { px } from '../../drawing/geometry.ts';
import { HALO_WIDTH, liveText, type TextLine } from '../../drawing/lettering.tsx';
import { colour } from '../../drawing/palette.ts';
import { type Face, TEXT_SIZE } from '../../drawing/text.ts';

export const UNITS_PER_EM = 1000;

/** Chinese, Japanese and Korean characters are one em wide in any font, so they can stand as text among outlines. */
const SQUARE = /[\p{sc=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/u;

/** How far a character advances, and its shape as a relative path from the start of its baseline. */
export type Glyph = [advance: number, path: string];
export type Outlines = Record<Face, Record<string, Glyph>>;

/**
 * Draws text as shapes. Wikis and editors ignore fonts inside an SVG, and a browser may paint one before they load.
 * The text itself stays, unseen, to be searched and selected.
 */
export function outlinedText(outlines: Outlines, line: TextLine): VNode {
  const { text, x, y, align = 0, face = 'plain', size = TEXT_SIZE, tone, bare } = line;
  let [width, path] = [0, ''];
  const squares: [offset: number, character: string][] = [];
  for (const character of text) {
    const glyph = outlines[face][character];
    if (glyph) path += `M${width} 0${glyph[1]}`;
    else if (SQUARE.test(character)) squares.push([width, character]);
    else return liveText(line);
    width += glyph?.[0] ?? UNITS_PER_EM;
  }
  const scale = size / UNITS_PER_EM;
  const left = x - align * width * scale;
  return (
    <>
      <path
        d={path || undefined}
        transform={`translate(${px(left)} ${px(y)}) scale(${scale})`}
        fill={colour(tone)}
        stroke={bare ? 'none' : undefined}
        stroke-width={px(HALO_WIDTH / scale)}
      />
      {squares.map(([offset, character]) => liveText({ ...line, text: character, x: left + offset * scale, align: 0 }))}
      <g opacity="0">{liveText(line)}</g>
    </>
  );
}
