import type { ComponentChildren } from 'preact';
import { Lettering } from '../../drawing/lettering.tsx';
import { colour, type Theme, type Tone } from '../../drawing/palette.ts';
import { fontFamily } from '../../drawing/text.ts';
import { colourIn } from '../../drawing/theme-colours.ts';
import { type Outlines, outlinedText } from './outlines.tsx';
import { toXml } from './xml.ts';

export interface Look {
  theme: Theme;
  outlines: Outlines;
}

interface Canvas {
  width: number;
  height: number;
  background: Tone;
  title: string;
}

/** A drawing as an opaque SVG file that looks the same in any viewer: it needs no fonts and no CSS. */
export function svgFile(
  drawing: ComponentChildren,
  { width, height, background, title }: Canvas,
  { theme, outlines }: Look,
): string {
  const markup = toXml(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      font-family={fontFamily('plain')}
    >
      <title>{title}</title>
      <rect width={width} height={height} fill={colour(background)} />
      <Lettering.Provider value={(line) => outlinedText(outlines, line)}>{drawing}</Lettering.Provider>
    </svg>,
  );
  return markup.replace(/="var\(--([a-z-]+)\)"/g, (_, tone: Tone) => `="${colourIn(theme, tone)}"`);
}
