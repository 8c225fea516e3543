import type { ComponentChildren, VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, inset, splitColumns, splitRows } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { SideScene, withTimeline } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { ANSWERS_HEIGHT } from './answers.tsx';

/** Room for a scene, a close-up of its deciding frame, that frame's answers, and a timeline. */
export function closeCallPanels(
  box: Box,
  narrow: boolean,
  strips: number,
): Record<'stage' | 'glass' | 'answers' | 'timeline', Box> {
  const [upper, timeline] = withTimeline(box, strips);
  const [pictures, answers] = splitRows(upper, -ANSWERS_HEIGHT, 4);
  const [stage, glass] = narrow ? splitRows(pictures, 150, 6) : splitColumns(pictures, 330, 20);
  return {
    stage,
    glass: inset(glass, { top: narrow ? 0 : 20, left: narrow ? 8 : 0, right: narrow ? 8 : 14 }),
    answers,
    timeline,
  };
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
  const { x, z, vx, vz } = current;
  return (
    <SideScene view={view} recording={recording}>
      {children}
      <Trail frames={recording.frames} at={(frame) => view.at(frame.x, frame.z)} now={now} />
      <Player view={view} recording={recording} frame={current} />
      {vz < 0 && (
        <Label
          text={`falling at ${brief(-vz, 0)} u/s`}
          at={view.at(x, current.top)}
          side="above-right"
          tone="velocity"
        />
      )}
      <Arrow from={view.at(x, z)} to={view.at(x + vx * 0.06, z + vz * 0.06)} tone="velocity" />
    </SideScene>
  );
}

/** Names the hull in a close-up of its rear corner. */
export function HullName({ lens }: { lens: View }): VNode {
  const corner = lens.at(lens.across[1], lens.up[1]);
  return (
    <Label text="the hull" at={corner} side="below-left" gap={6} tone="standing" face="plain" bare crowded="hide" />
  );
}
