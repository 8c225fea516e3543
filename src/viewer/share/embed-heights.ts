import { pictureBox, type Shape } from '../../drawing/picture.tsx';
import { wrap } from '../../drawing/text.ts';
import { runsOverTime } from '../../figures/evaluate.tsx';
import type { Marked } from '../marks/marked.tsx';
import { wrapWords } from '../marks/wrap-words.ts';
import type { Subject } from './snippets.ts';

/**
 * What surrounds the picture in an embed, in pixels: `edges` is all that never varies, and the widths are the least that
 * the text has while the picture is legible. The picture takes whatever is left, so an error resizes it and spills nothing.
 */
const AROUND = {
  wide: { edges: 56, titleWidth: 660, captionWidth: 340, transport: 38, control: 36 },
  narrow: { edges: 80, titleWidth: 270, captionWidth: 285, transport: 40, control: 62 },
};
const TITLE = { size: 16, line: 20 };
const WRITERS_TITLE = { edges: 38, line: 22 };
const CAPTION = { size: 13, line: 18 };

/** `controls` is how many parameters are in view. */
export function embedHeights(evaluation: Marked, controls: number): Subject['heights'] {
  const { title, height, caption } = evaluation.figure;
  function heightIn(shape: Shape): number {
    const around = AROUND[shape];
    const written = wrapWords(evaluation.marked?.title ?? '', around.titleWidth, 'bold', TITLE.size).length;
    return (
      (written && WRITERS_TITLE.edges + written * WRITERS_TITLE.line) +
      pictureBox(shape, height[shape]).height +
      around.edges +
      wrap(title, around.titleWidth, 'plain', TITLE.size).length * TITLE.line +
      wrap(caption, around.captionWidth, 'plain', CAPTION.size).length * CAPTION.line +
      (runsOverTime(evaluation) ? around.transport : 0) +
      controls * around.control
    );
  }
  return { wide: heightIn('wide'), narrow: heightIn('narrow') };
}
