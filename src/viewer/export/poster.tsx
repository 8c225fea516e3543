import { render } from 'preact-render-to-string';
import { MARGIN, spoken } from '../../drawing/headline.tsx';
import { colour, colourIn, type Theme, type Tone } from '../../drawing/palette.ts';
import { pictureBox } from '../../drawing/picture.tsx';
import { fontFamily, wrap } from '../../drawing/text.ts';
import { type Evaluation, pictureOf } from '../../figures/evaluate.tsx';
import { neededTweaks } from '../../figures/state.ts';
import { inWords } from '../links/read-value.ts';

export interface PosterOptions {
  theme: Theme;
  /** Printed on the picture, because copies lose their links. */
  address: string;
  frame?: number | undefined;
  /** Font rules to carry inside the file. */
  css?: string;
}

const TITLE_BAND = 40;
const LINE = 17;

/** The game, the controls in view, and any other setting that has been changed. */
function settingsLine({ figure: { params }, settings }: Evaluation): string {
  const changed = neededTweaks(params, settings);
  const { game, ...others } = params;
  const named = Object.entries(others)
    .filter(([name, param]) => !param.tucked || name in changed)
    .map(([name, param]) => `${param.label}: ${inWords(param, settings[name])}`);
  return [...(game ? [inWords(game, settings['game'])] : []), ...named].join(' · ');
}

/** A figure as an opaque SVG file that stands alone, with its title, settings and address. */
export function posterSvg(evaluation: Evaluation, { theme, address, frame, css }: PosterOptions): string {
  const { figure, outcome } = evaluation;
  const { width, height: pictureHeight } = pictureBox('wide', figure.height.wide);
  const notes = [...wrap(settingsLine(evaluation), width - 2 * MARGIN, 'plain'), `${address} · Wishdir, CC BY 4.0`];
  const footer = TITLE_BAND + pictureHeight + 4;
  const height = footer + notes.length * LINE + 16;
  const markup = render(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      font-family={fontFamily('plain')}
    >
      <title>{figure.title}</title>
      <desc>{spoken(outcome.headline)}</desc>
      {css && <style>{css}</style>}
      <rect width={width} height={height} fill={colour('card')} />
      <text x={MARGIN} y="28" font-size="17" font-weight="600" fill={colour('ink')}>
        {figure.title}
      </text>
      <g transform={`translate(0 ${TITLE_BAND})`}>{pictureOf(evaluation, 'wide', frame)}</g>
      <path d={`M0 ${footer}H${width}`} stroke={colour('line')} />
      {notes.map((note, row) => (
        <text x={MARGIN} y={footer + 20 + row * LINE} font-size="12" fill={colour('muted')}>
          {note}
        </text>
      ))}
    </svg>,
  );
  // Many SVG viewers know no CSS variables.
  return markup.replace(/="var\(--([a-z-]+)\)"/g, (_, tone: Tone) => `="${colourIn(theme, tone)}"`);
}
