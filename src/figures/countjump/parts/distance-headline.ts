import { fixed } from '../../../drawing/format.ts';
import type { Headline } from '../../../drawing/headline.tsx';
import type { BlockJump } from './block-jump.ts';

/** By how much the block was made or missed. It is worked out from the printed numbers, so that they add up. */
function marginOf({ stats, jumpoff, gap, made, spare }: BlockJump): string {
  if (made !== spare >= 0) return made ? 'the toe just catches the lip' : 'just short';
  const [distance, wasted] = [Number(stats.distance.toFixed(1)), Number(jumpoff.toFixed(1))];
  const margin = fixed(Math.abs(distance - wasted - gap), 1);
  return `${margin === '0.0' ? 'under 0.1' : margin} u ${made ? 'to spare' : 'short'}`;
}

/** A jump's distance, and a verdict that gives `cause` and then how the block went. */
export function distanceHeadline(jump: BlockJump, cause: string): Headline {
  const { stats, made, jumpoff } = jump;
  const early = jumpoff < 0.05 ? '' : `, ${fixed(jumpoff, 1)} u before the edge`;
  return {
    label: 'distance',
    value: `${fixed(stats.distance, 1)} u`,
    success: made,
    verdict: `${cause}${early}: ${marginOf(jump)}.`,
  };
}
