import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { px } from './geometry.ts';
import { colour, type Tone } from './palette.ts';
import { FACES, type Face, fontFamily, TEXT_SIZE } from './text.ts';

export const HALO_WIDTH = 3;

/** One line of text at a settled place. Figures use `Label`, which finds that place. */
export interface TextLine {
  text: string;
  x: number;
  /** The y of the baseline. */
  y: number;
  /** The share of the line's width that lies to the left of `x`. */
  align?: 0 | 0.5 | 1;
  face?: Face;
  size?: number;
  tone: Tone;
  /** Leaves out the halo that the line's group gives it. */
  bare?: boolean | undefined;
}

const ANCHORS = { 0: undefined, 0.5: 'middle', 1: 'end' } as const;

export function liveText({ text, x, y, align = 0, face = 'plain', size = TEXT_SIZE, tone, bare }: TextLine): VNode {
  return (
    <text
      x={px(x)}
      y={px(y)}
      text-anchor={ANCHORS[align]}
      fill={colour(tone)}
      stroke={bare ? 'none' : undefined}
      font-family={face === 'number' ? fontFamily(face) : undefined}
      font-weight={FACES[face].weight}
      font-size={size}
    >
      {text}
    </text>
  );
}

/** How text becomes SVG. Exported pictures swap in outlines, which need no fonts. */
export const Lettering = createContext<(line: TextLine) => VNode>(liveText);

export function useLettering(): (line: TextLine) => VNode {
  return useContext(Lettering);
}
