import type { VNode } from 'preact';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Recording } from '../../../recording/recording.ts';
import { meetsFriction } from './landings.ts';

/** A dot at the feet for each frame in sight, red where friction acted. */
export function HopTrail({ view, recording, now }: { view: View; recording: Recording; now: number }): VNode {
  return (
    <Trail
      frames={recording.frames.filter(({ x }) => x > view.across[0] && x < view.across[1])}
      at={({ x, feet }) => view.at(x, feet)}
      now={now}
      tone={(frame) => (meetsFriction(recording, frame) ? 'loss' : 'ink')}
    />
  );
}
