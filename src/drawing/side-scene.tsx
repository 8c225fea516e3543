import type { ComponentChildren, VNode } from 'preact';
import type { Frame } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { type Box, splitRows } from './geometry.ts';
import { Player } from './player.tsx';
import { Clip } from './shapes.tsx';
import { Terrain } from './terrain.tsx';
import { timelineHeight } from './timeline.tsx';
import type { View } from './view.ts';

/** A box divided into room for a scene and, under it, room for a timeline of so many strips. */
export function withTimeline(box: Box, strips: number): [scene: Box, timeline: Box] {
  return splitRows(box, -timelineHeight(strips));
}

/** A recording's world from the side, with whatever happens in it, kept inside the view. */
export function SideScene({
  view,
  recording,
  children,
}: {
  view: View;
  recording: Recording;
  children: ComponentChildren;
}): VNode {
  return (
    <Clip box={view.box}>
      <Terrain view={view} world={recording.run.world} />
      {children}
    </Clip>
  );
}

interface GhostsProps {
  view: View;
  recording: Recording;
  /** The frames to draw copies at, most important first. */
  frames: readonly (Frame | undefined)[];
  /** The frame on show. */
  current: Frame;
  xOf?(frame: Frame): number;
  labelOf?(frame: Frame): string | undefined;
}

/** Faint copies of the player at other moments. One that would overlap the player, or an earlier copy, is left out. */
export function Ghosts({ view, recording, frames, current, xOf = ({ x }) => x, labelOf }: GhostsProps): VNode {
  const taken = [xOf(current)];
  const ghosts = frames.map((frame) => {
    if (!frame || taken.some((x) => Math.abs(x - xOf(frame)) < 2 * recording.body.halfWidth + 1)) return null;
    taken.push(xOf(frame));
    return <Player view={view} recording={recording} frame={frame} x={xOf(frame)} label={labelOf?.(frame)} ghost />;
  });
  return <g>{ghosts}</g>;
}
