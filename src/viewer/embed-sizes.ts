import { pictureBox } from '../drawing/picture.tsx';
import type { Figure } from '../figures/define.ts';

/** The custom properties by which a picture is fitted into an embed or a dock. */
export function embedSizes({ height: heights }: Figure): string {
  const shapes = (['wide', 'narrow'] as const).map((shape) => {
    const { width, height } = pictureBox(shape, heights[shape]);
    return `--${shape}-ratio:${(width / height).toFixed(4)}`;
  });
  return shapes.join(';');
}
