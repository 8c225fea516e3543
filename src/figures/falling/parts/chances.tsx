import type { VNode } from 'preact';
import { type Box, pointIn } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { poseOf } from '../../../drawing/mannequin.ts';
import { Player } from '../../../drawing/player.tsx';
import { Clip } from '../../../drawing/shapes.tsx';
import { pinnedView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';
import { FloorWindow } from './last-frames.tsx';

/** The pixels under the floor, which hold each frame's outcome. */
const FLOOR_DEPTH = 36;

interface ChancesProps {
  box: Box;
  recording: Recording;
  /** Any frame of the fall. */
  falling: Frame;
  /** How far above the floor letting go would put the feet, on each frame in turn. */
  gaps: number[];
  /** The view has room for a gap of this size. */
  widest: number;
  /** The place in `gaps` of the only player to draw solid. */
  chosen: number;
}

/** The player as letting go of duck would leave them, on successive frames, side by side. */
export function Chances({ box, recording, falling, gaps, widest, chosen }: ChancesProps): VNode {
  const { game, body } = recording;
  const [{ reach }, { top, bottom, eye }] = [game.ground, body.standing];
  const scale = Math.min(
    box.width / gaps.length / (2 * body.halfWidth + 5),
    (box.height - FLOOR_DEPTH) / (widest + top - bottom + 1),
  );
  const view = pinnedView(box, scale, [0, 0], [box.x, box.y + box.height - FLOOR_DEPTH]);
  const columns = gaps.map((gap, place) => {
    const [x] = view.worldAt(pointIn(box, (place + 0.5) / gaps.length, 0));
    const frame = { ...falling, feet: gap, top: gap + top - bottom, eye: gap + eye - bottom };
    // Straight legs put the soles at the bottom of the hull.
    const pose = poseOf(recording, { ...frame, onGround: true, speed: 0, vx: 0, vz: 0 });
    const tone = gap > 0 && gap <= reach ? 'gain' : 'loss';
    return (
      <>
        <Player {...{ view, recording, frame, x, pose, tone }} ghost={chosen !== place} />
        <Label
          text={gap > reach ? 'too high' : gap > 0 ? 'jump now' : 'no room'}
          at={view.at(x, 0)}
          side="below"
          gap={8}
          tone={tone}
          crowded="fixed"
          bare
        />
      </>
    );
  });
  return (
    <Clip box={box}>
      {columns}
      <FloorWindow lens={view} window={[0, reach]} />
    </Clip>
  );
}
