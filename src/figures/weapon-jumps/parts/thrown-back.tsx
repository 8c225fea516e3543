import type { VNode } from 'preact';
import { Dimension } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import type { Box } from '../../../drawing/geometry.ts';
import { Player } from '../../../drawing/player.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { blastView } from './timing-scene.tsx';

const MARGIN = 30;

/** The slide along the floor after a level blast, which leaves no height to draw as bars. */
export function ThrownBack({ box, recording, now }: { box: Box; recording: Recording; now: number }): VNode {
  const [start, end, current] = [frameAt(recording, 0), frameAt(recording, Infinity), frameAt(recording, now)];
  const width = Math.max(200, start.x - end.x + 2 * MARGIN);
  const view = blastView(box, (start.x + end.x) / 2 - 0.07 * width, width);
  const underFoot = -10 / view.scale;
  return (
    <SideScene view={view} recording={recording}>
      <Ghosts view={view} recording={recording} frames={[start, end]} current={current} />
      <Trail frames={recording.frames} at={({ x, z }) => view.at(x, z)} now={now} />
      <Player view={view} recording={recording} frame={current} tone="ink" />
      <Dimension
        from={view.at(end.x, underFoot)}
        to={view.at(start.x, underFoot)}
        text={`${fixed(start.x - end.x)} u back`}
        side="below"
      />
    </SideScene>
  );
}
