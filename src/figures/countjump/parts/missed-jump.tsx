import type { VNode } from 'preact';
import { pointIn } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { hullBox, Player } from '../../../drawing/player.tsx';
import { Line } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import type { BlockJump } from './block-jump.ts';

/** The height of the hull's middle, which a duck in the air leaves where it was. */
export function middleOf({ feet, top }: Frame): number {
  return (feet + top) / 2;
}

/** A plainer jump over the same gap, ending in the pit. One that lands proves nothing, and is not drawn. */
export function MissedJump({ view, jump, name }: { view: View; jump: BlockJump; name: string }): VNode | null {
  if (jump.made) return null;
  const { recording, edge } = jump;
  const end = frameAt(recording, Infinity);
  const path = recording.frames.slice(edge.index).map((frame) => view.at(frame.x, middleOf(frame)));
  return (
    <>
      <Line points={path} tone="loss" dashed opacity={0.7} />
      <Player view={view} recording={recording} frame={end} tone="loss" />
      <Label
        text={`${name}: falls short`}
        short={name}
        room={(jump.gap * view.scale) / 2}
        at={pointIn(hullBox(view, recording, end), 0, 0.2)}
        side="left"
        gap={8}
        crowded="hide"
        tone="loss"
      />
    </>
  );
}
