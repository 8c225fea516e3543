import { pictureBox } from '../drawing/picture.tsx';
import type { Figure } from '../figures/define.ts';

/** The custom properties by which embed.css fits a picture into its frame. */
export function embedSizes({ height: heights }: Figure): string {
  const shapes = (['wide', 'narrow'] as const).map((shape) => {
    const { width, height } = pictureBox(shape, heights[shape]);
    return `--${shape}-width:${width}px;--${shape}-ratio:${width / height}`;
  });
  return shapes.join(';');
}
