import type { VNode } from 'preact';
import { DEGREE, type Point } from '../../../drawing/geometry.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Area, Line, Marker } from '../../../drawing/shapes.tsx';
import { star } from '../../../drawing/star.ts';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';
import type { Shot } from '../../weapon-jumps/parts/shots.ts';

interface SoldierProps {
  view: View;
  recording: Recording;
  frame: Frame;
  x?: number;
  ghost?: boolean;
  tone?: Tone;
}

/** The player from the side, with a launcher on the shoulder that points along the view. */
export function Soldier(props: SoldierProps): VNode {
  const { view, frame, x = frame.x, ghost } = props;
  const { pitch = 0, yaw = 0 } = frame.command;
  const along = (units: number): Point =>
    view.at(
      x + units * Math.cos(pitch * DEGREE) * Math.cos(yaw * DEGREE),
      frame.eye - 4 - units * Math.sin(pitch * DEGREE),
    );
  return (
    <>
      <Player {...props} />
      <Line
        points={[along(-10), along(23)]}
        tone="ink"
        width={Math.round(5 * view.scale)}
        opacity={ghost ? 0.25 : 0.8}
      />
    </>
  );
}

/** The rocket as far as it has flown by `now`, and then its blast. `shift` moves both along x. */
export function Rocket({
  view,
  shot,
  now,
  shift = 0,
}: {
  view: View;
  shot?: Shot | undefined;
  now: number;
  shift?: number;
}): VNode | null {
  const path = shot?.path.flatMap(({ frame, at: [x, z] }) => (frame <= now ? [view.at(x + shift, z)] : [])) ?? [];
  const head = path.at(-1);
  if (!head) return null;
  const burst = shot?.blast && shot.blast.frame.index <= now;
  return (
    <>
      <Line points={path} tone="wish" opacity={0.5} width={1.5} />
      {burst ? <Area points={star(head)} tone="wish" opacity={1} /> : <Marker at={head} tone="wish" />}
    </>
  );
}
