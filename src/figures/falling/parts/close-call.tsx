import type { ComponentChildren, VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, inset } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { panels } from '../../../drawing/panels.tsx';
import { Player } from '../../../drawing/player.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { waistOf } from '../../../recording/stages.ts';

/** Room for a scene, and for a close-up of its deciding frame. */
export function closeCallPanels(box: Box): Record<'stage' | 'glass', Box> {
  const [stage, glass] = panels(box, [
    { weight: 4, stacked: 6 },
    { weight: 5, stacked: 7 },
  ]);
  return { stage, glass: inset(glass, { top: 20, left: 8, right: 12, bottom: 4 }) };
}

interface FallSceneProps {
  view: View;
  recording: Recording;
  now: number;
  children?: ComponentChildren;
}

/** The end of a fall, with the player labelled by vertical speed. */
export function FallScene({ view, recording, now, children }: FallSceneProps): VNode {
  const current = frameAt(recording, now);
  const { x, vx, vz } = current;
  const z = waistOf(current);
  const before = frameAt(recording, now - 1);
  const [was, is] = [brief(-before.vz, 0), brief(-vz, 0)];
  const stopped = vz > before.vz + 1;
  const stop = current.onGround ? `lands at ${was} u/s` : `fall cut from ${was}\nto ${is} u/s`;
  return (
    <SideScene view={view} recording={recording}>
      {children}
      <Trail frames={recording.frames} at={(frame) => view.at(frame.x, waistOf(frame))} now={now} />
      <Player view={view} recording={recording} frame={current} />
      {(vz < 0 || stopped) && (
        <Label
          text={stopped ? stop : `falling at ${is} u/s`}
          at={view.at(x, current.top)}
          side="above-right"
          tone="velocity"
        />
      )}
      <Arrow from={view.at(x, z)} to={view.at(x + vx * 0.06, z + vz * 0.06)} tone="velocity" />
    </SideScene>
  );
}
