import { colour } from '../../drawing/palette.ts';
import { pictureBox } from '../../drawing/picture.tsx';
import { wrap } from '../../drawing/text.ts';
import { type Evaluation, pictureOf } from '../../figures/evaluate.tsx';
import type { Outlines } from '../../viewer/export/outlines.tsx';
import { svgFile } from '../../viewer/export/svg-file.tsx';
import { Text } from '../../viewer/export/text.tsx';

/** The size that link previews expect. */
export const CARD = { width: 1200, height: 630 };

const PAD = 36;
const WORDS_WIDTH = 300;
const NOTE_SIZE = 19;
/** The width of "wish" in the logo. */
const LOGO_JOIN = 73;

/** A link preview: the words on the left, and a figure's default picture on the right. */
export function cardSvg(evaluation: Evaluation, title: string, note: string, outlines: Outlines): string {
  const picture = pictureBox('wide', evaluation.figure.height.wide);
  const left = WORDS_WIDTH + 2 * PAD;
  const room = { width: CARD.width - left - PAD, height: CARD.height - 2 * PAD };
  const scale = Math.min(room.width / picture.width, (room.height - 24) / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale + 24];
  const size = title.length > 24 ? 34 : 50;
  const titleLines = wrap(title, WORDS_WIDTH, 'bold', size);
  const noteTop = 170 + titleLines.length * size * 1.15 + 8;
  return svgFile(
    <>
      <Text text="wish" x={PAD + LOGO_JOIN} y={PAD + 34} align={1} size={32} face="bold" tone="ink" />
      <Text text="dir" x={PAD + LOGO_JOIN} y={PAD + 34} size={32} face="bold" tone="wish" />
      {titleLines.map((line, row) => (
        <Text text={line} x={PAD} y={170 + row * size * 1.15} size={size} face="bold" tone="ink" />
      ))}
      {wrap(note, WORDS_WIDTH, 'plain', NOTE_SIZE).map((line, row) => (
        <Text text={line} x={PAD} y={noteTop + row * NOTE_SIZE * 1.4} size={NOTE_SIZE} tone="muted" />
      ))}
      <g transform={`translate(${left + (room.width - width) / 2} ${(CARD.height - height) / 2})`}>
        <rect
          x="-1"
          y="-1"
          width={width + 2}
          height={height + 2}
          rx="14"
          fill={colour('card')}
          stroke={colour('solid')}
          stroke-width="2"
        />
        <g transform={`translate(0 12) scale(${scale})`}>{pictureOf(evaluation, 'wide')}</g>
      </g>
    </>,
    { ...CARD, background: 'paper', title },
    { theme: 'light', outlines },
  );
}
