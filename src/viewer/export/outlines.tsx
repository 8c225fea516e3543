import type { VNode } from 'preact';
import { px } from '../../drawing/geometry.ts';
import { HALO_WIDTH, liveText, type TextLine } from '../../drawing/lettering.tsx';
import { colour } from '../../drawing/palette.ts';
import { type Face, TEXT_SIZE } from '../../drawing/text.ts';

export const UNITS_PER_EM = 1000;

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
  for (const character of text) {
    const glyph = outlines[face][character];
    if (!glyph) return liveText(line);
    path += `M${width} 0${glyph[1]}`;
    width += glyph[0];
  }
  const scale = size / UNITS_PER_EM;
  return (
    <>
      <path
        d={path}
        transform={`translate(${px(x - align * width * scale)} ${px(y)}) scale(${scale})`}
        fill={colour(tone)}
        stroke={bare ? 'none' : undefined}
        stroke-width={px(HALO_WIDTH / scale)}
      />
      <g opacity="0">{liveText(line)}</g>
    </>
  );
}
