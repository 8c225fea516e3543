import { fixed } from '../../../drawing/format.ts';
import type { Headline } from '../../../drawing/headline.tsx';
import type { BlockJump } from './block-jump.ts';

/** A jump's distance, and a verdict that gives `cause` and then how the block went. */
export function distanceHeadline({ stats, made, spare }: BlockJump, cause: string): Headline {
  return {
    label: 'distance',
    value: `${fixed(stats.distance, 1)} u`,
    success: made,
    verdict: `${cause}: ${fixed(Math.abs(spare), 1)} u ${made ? 'to spare' : 'short'}.`,
  };
}
