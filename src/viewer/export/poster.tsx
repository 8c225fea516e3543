import type { VNode } from 'preact';
import { MARGIN, spoken } from '../../drawing/headline.tsx';
import { colour } from '../../drawing/palette.ts';
import { pictureBox } from '../../drawing/picture.tsx';
import { Rect } from '../../drawing/shapes.tsx';
import { textWidth, wrap } from '../../drawing/text.ts';
import { pictureOf } from '../../figures/evaluate.tsx';
import type { Marked } from '../marks/marked.tsx';
import { wrapWords } from '../marks/wrap-words.ts';
import { conditionsOf } from './conditions.ts';
import { type Look, svgFile } from './svg-file.tsx';
import { Text } from './text.tsx';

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

const WRITERS_LINE = 23;

/** The writer's title, in a box that says whose it is, and the height that it takes. */
function writersTitle(title: string, width: number): [VNode | null, height: number] {
  const lines = wrapWords(title, width - 2 * MARGIN, 'bold', TITLE_SIZE);
  if (lines.length === 0) return [null, 0];
  const height = 28 + lines.length * WRITERS_LINE;
  const band = (
    <>
      <Rect box={{ x: 6, y: 6, width: width - 12, height }} tone="pen" opacity={0.08} radius={8} />
      <Text text="The writer’s title" x={MARGIN} y={23} tone="muted" />
      {lines.map((text, row) => (
        <Text text={text} x={MARGIN} y={45 + row * WRITERS_LINE} size={TITLE_SIZE} face="bold" tone="pen" />
      ))}
    </>
  );
  return [band, height + 2];
}

/** A figure as an opaque SVG file that stands alone, with its title, game, settings and address. */
export function posterSvg(evaluation: Marked, { address, frame, ...look }: PosterOptions): string {
  const { figure, outcome } = evaluation;
  const { width, height: pictureHeight } = pictureBox('wide', figure.height.wide);
  const room = width - 2 * MARGIN;
  const notes = [...wrap(conditionsOf(evaluation), room, 'plain'), ...creditLines(address, room)];
  const titleSize = Math.min(TITLE_SIZE, Math.floor(room / textWidth(figure.title, 'bold', 1)));
  const [band, top] = writersTitle(evaluation.marked?.title ?? '', width);
  const footer = top + TITLE_BAND + pictureHeight + 4;
  const height = footer + notes.length * LINE + 16;
  return svgFile(
    <>
      <desc>{spoken(outcome.headline)}</desc>
      {band}
      <Text
        text={figure.title}
        x={MARGIN}
        y={top + 28}
        size={top ? Math.min(titleSize, 14) : titleSize}
        face="bold"
        tone="ink"
      />
      <g transform={`translate(0 ${top + TITLE_BAND})`}>{pictureOf(evaluation, 'wide', frame)}</g>
      <path d={`M0 ${footer}H${width}`} stroke={colour('line')} />
      {notes.map((note, row) => (
        <Text text={note} x={MARGIN} y={footer + 20 + row * LINE} tone="muted" />
      ))}
    </>,
    { width, height, background: 'card', title: figure.title },
    look,
  );
}
