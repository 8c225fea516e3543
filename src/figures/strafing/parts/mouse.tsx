import type { VNode } from 'preact';
import { boxAround, type Point, px, shifted } from '../../../drawing/geometry.ts';
import { colour } from '../../../drawing/palette.ts';
import { Line } from '../../../drawing/shapes.tsx';

interface MouseProps {
  at: Point;
  /** The mouse's length in pixels. */
  size?: number;
  ghost?: boolean;
}

/** A computer mouse, from above. */
export function Mouse({ at, size = 34, ghost }: MouseProps): VNode {
  const { x, y, width } = boxAround(at, size * 0.6, size);
  const seam = shifted(at, 0, -size * 0.08);
  return (
    <g opacity={ghost ? 0.35 : undefined}>
      <rect
        x={px(x)}
        y={px(y)}
        width={px(width)}
        height={size}
        rx={px(width / 2)}
        fill={colour('card')}
        stroke={colour('wish')}
        stroke-width="2"
      />
      <Line
        points={[shifted(seam, -width / 2, 0), shifted(seam, width / 2, 0), seam, [at[0], y]]}
        tone="wish"
        width={1.5}
      />
    </g>
  );
}
