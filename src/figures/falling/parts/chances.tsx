import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { type Box, pointIn } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Line } from '../../../drawing/shapes.tsx';
import { pinnedView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';
import { FloorWindow } from './last-frames.tsx';

/** The pixels under the floor, which hold each frame's outcome. */
const FLOOR_DEPTH = 44;

interface ChancesProps {
  box: Box;
  recording: Recording;
  /** Any ducked frame of the fall. */
  ducked: Frame;
  /** How far above the floor letting go would put the feet, on each frame in turn. */
  gaps: number[];
  /** The view has room for a gap of this size. */
  widest: number;
  /** The place in `gaps` of the only player to draw solid. */
  chosen?: number;
}

/** The ducked player on successive frames, side by side, and how far down letting go would put the feet. */
export function Chances({ box, recording, ducked, gaps, widest, chosen }: ChancesProps): VNode {
  const { game, body } = recording;
  const [{ reach }, { airLift }] = [game.ground, game.duck];
  const height = ducked.top - ducked.feet;
  const scale = Math.min(
    box.width / gaps.length / (2 * body.halfWidth + 5),
    (box.height - FLOOR_DEPTH) / (widest + airLift + height + 1),
  );
  const view = pinnedView(box, scale, [0, 0], [box.x, box.y + box.height - FLOOR_DEPTH]);
  const columns = gaps.map((gap, place) => {
    const [x] = view.worldAt(pointIn(box, (place + 0.5) / gaps.length, 0));
    const feet = Math.max(0, gap + airLift);
    const frame = { ...ducked, feet, top: feet + height, eye: ducked.eye - ducked.feet + feet };
    const tone = gap > 0 && gap <= reach ? 'gain' : 'loss';
    const late = feet > reach ? 'no room' : 'landed';
    return (
      <>
        <Player view={view} recording={recording} frame={frame} x={x} ghost={(chosen ?? place) !== place} />
        {feet > reach && (
          <Arrow from={view.at(x, feet)} to={view.at(x, Math.max(gap, -14 / scale))} tone={tone} width={3} />
        )}
        {gap > 0 && <Line points={[view.at(x - 12, gap), view.at(x + 12, gap)]} tone={tone} width={2.5} />}
        <Label
          text={gap > reach ? 'too high' : gap > 0 ? 'just right' : late}
          at={view.at(x, 0)}
          side="below"
          gap={14}
          tone={tone}
          crowded="fixed"
          bare
        />
      </>
    );
  });
  return (
    <>
      <FloorWindow lens={view} window={[0, reach]} />
      {columns}
    </>
  );
}
