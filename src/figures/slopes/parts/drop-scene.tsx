import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { closeUp, type View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';
import { waistOf } from '../../../recording/stages.ts';

const ARROW_SECONDS = 0.11;

/** A view that follows the player closely. */
export function dropView(box: Box, { x, feet }: Frame): View {
  return closeUp(box, [x + 6, feet + 38], Math.max(140, (110 * box.height) / box.width));
}

/** A moment of a fall onto a ramp and the hop off it. */
export function DropScene({ view, recording, frame }: { view: View; recording: Recording; frame: Frame }): VNode {
  const ahead = (time: number): Point => view.at(frame.x + frame.vx * time, waistOf(frame) + frame.vz * time);
  return (
    <SideScene view={view} recording={recording}>
      <Trail
        frames={recording.frames}
        at={({ x, feet }) => view.at(x - recording.body.halfWidth, feet)}
        now={frame.index}
      />
      <Player view={view} recording={recording} frame={frame} />
      <Arrow from={ahead(0)} to={ahead(ARROW_SECONDS)} tone="velocity" width={4} />
      <Label text={`${fixed(frame.speed)} u/s`} at={view.at(frame.x, frame.top)} size={14} tone="velocity" />
    </SideScene>
  );
}
