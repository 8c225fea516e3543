import { pictureBox } from '../../drawing/picture.tsx';
import { wrap } from '../../drawing/text.ts';
import { type Evaluation, runsOverTime } from '../../figures/evaluate.tsx';
import type { Subject } from './snippets.ts';

/** The heights in pixels, with a little to spare, of what surrounds the picture in an embed. */
const WIDE = { header: 56, footer: 24, captionWidth: 330, transport: 42, controls: 72, perRow: 2 };
const NARROW = { header: 78, games: 42, footer: 60, captionWidth: 300, transport: 42, controls: 68 };
const CAPTION = { size: 13, line: 18 };

export function embedHeights(evaluation: Evaluation, controls: number): Subject['heights'] {
  const { params, height, caption } = evaluation.figure;
  const around = (parts: typeof WIDE | typeof NARROW, rows: number): number =>
    parts.header +
    parts.footer +
    wrap(caption, parts.captionWidth, 'plain', CAPTION.size).length * CAPTION.line +
    (runsOverTime(evaluation) ? parts.transport : 0) +
    rows * parts.controls;
  return {
    wide: pictureBox('wide', height.wide).height + around(WIDE, Math.ceil(controls / WIDE.perRow)),
    narrow:
      pictureBox('narrow', height.narrow).height + around(NARROW, controls) + ('game' in params ? NARROW.games : 0),
  };
}
