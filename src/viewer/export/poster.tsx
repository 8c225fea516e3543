import { MARGIN, spoken } from '../../drawing/headline.tsx';
import { colour } from '../../drawing/palette.ts';
import { pictureBox } from '../../drawing/picture.tsx';
import { textWidth, wrap } from '../../drawing/text.ts';
import { type Evaluation, pictureOf } from '../../figures/evaluate.tsx';
import { conditionsOf } from './conditions.ts';
import { type Look, svgFile, Text } from './svg-file.tsx';

export interface PosterOptions extends Look {
  /** Printed on the picture, because copies lose their links. Left out where the site's place is not known. */
  address: string | undefined;
  frame?: number | undefined;
}

/** Pixels per unit in a PNG: sharp on any screen, and far under upload limits. */
export const PNG_SCALE = 2;

const TITLE_BAND = 40;
const TITLE_SIZE = 17;
const LINE = 17;

const CREDIT = 'Wishdir, CC BY 4.0';

/** A long address runs on over further lines, since any part of it would open another state. */
function creditLines(address: string | undefined, width: number): string[] {
  const parts = address ? [...address.split(/(?=[?&])/), ` · ${CREDIT}`] : [CREDIT];
  const fits = (text: string): boolean => textWidth(text, 'plain') <= width;
  const lines = [''];
  for (const piece of parts.flatMap((part) => (fits(part) ? [part] : [...part]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece.replace(' · ', ''));
  }
  return lines;
}

/** A figure as an opaque SVG file that stands alone, with its title, game, settings and address. */
export function posterSvg(evaluation: Evaluation, { address, frame, ...look }: PosterOptions): string {
  const { figure, outcome } = evaluation;
  const { width, height: pictureHeight } = pictureBox('wide', figure.height.wide);
  const room = width - 2 * MARGIN;
  const notes = [...wrap(conditionsOf(evaluation), room, 'plain'), ...creditLines(address, room)];
  const titleSize = Math.min(TITLE_SIZE, Math.floor(room / textWidth(figure.title, 'bold', 1)));
  const footer = TITLE_BAND + pictureHeight + 4;
  const height = footer + notes.length * LINE + 16;
  return svgFile(
    <>
      <desc>{spoken(outcome.headline)}</desc>
      <Text text={figure.title} x={MARGIN} y={28} size={titleSize} face="bold" tone="ink" />
      <g transform={`translate(0 ${TITLE_BAND})`}>{pictureOf(evaluation, 'wide', frame)}</g>
      <path d={`M0 ${footer}H${width}`} stroke={colour('line')} />
      {notes.map((note, row) => (
        <Text text={note} x={MARGIN} y={footer + 20 + row * LINE} tone="muted" />
      ))}
    </>,
    { width, height, background: 'card', title: figure.title },
    look,
  );
}
