import type { VNode } from 'preact';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Take } from '../../../techniques/take.ts';
import { rubbed } from './landings.ts';

/** A dot at the feet for each frame in sight, red where friction acted. */
export function HopTrail({ view, take, now }: { view: View; take: Take; now: number }): VNode {
  return (
    <Trail
      frames={take.frames.filter(({ x }) => x > view.across[0] && x < view.across[1])}
      at={({ x, feet }) => view.at(x, feet)}
      now={now}
      tone={(frame) => (rubbed(take, frame) ? 'loss' : 'ink')}
    />
  );
}
