import type { VNode } from 'preact';
import { Dimension } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Clip } from '../../../drawing/shapes.tsx';
import { Ghosts } from '../../../drawing/side-scene.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { block, FAR } from '../../../techniques/course.ts';
import { type BlockJump, HALF_WIDTH, RULER } from './block-jump.ts';
import { MissedJump } from './missed-jump.tsx';

/** Each frame's x with the curves before the jump pulled straight, so that taps can be seen from the side. */
export function unrolled({ recording, edge }: BlockJump): number[] {
  const xs = recording.frames.map(({ x }) => x);
  for (let index = edge.index, x = edge.x; index > 0; index--) {
    const [to, from] = [frameAt(recording, index), frameAt(recording, index - 1)];
    x -= Math.hypot(to.x - from.x, to.y - from.y);
    xs[index - 1] = x;
  }
  return xs;
}

interface ApproachSceneProps {
  view: View;
  jump: BlockJump;
  /** The same hands in a plain longjump. */
  plain: BlockJump | undefined;
  deep: boolean;
  now: number;
  xOf(frame: Frame): number;
}

export function isTap({ command, onGround, ducked }: Frame): boolean {
  return !!command.duck && onGround && !ducked;
}

/** The run-up and the jump from the side, with the speed written under each moment of the run-up. */
export function ApproachScene({ view, jump, plain, now, deep, xOf }: ApproachSceneProps): VNode {
  const { recording, edge, flight, gap } = jump;
  const [start, current] = [frameAt(recording, 0), frameAt(recording, now)];
  const ledge = block([-FAR, xOf(start) - HALF_WIDTH], [0, Math.floor(start.feet)]);
  const lifts = recording.frames.filter(isTap).map(({ index }) => frameAt(recording, index + 1));
  const speedUnder = (frame: Frame, tone: 'velocity' | 'loss', size = 13): VNode => (
    <Label
      text={`${fixed(frame.speed)} u/s`}
      short={fixed(frame.speed)}
      room={45 * view.scale}
      at={view.at(xOf(frame), 0)}
      side="below"
      face="number"
      crowded="hide"
      bare
      {...{ tone, size }}
    />
  );

  return (
    <Clip box={view.box}>
      <Terrain view={view} world={[...recording.run.world.slice(0, 3), ledge]} />
      {plain && <MissedJump view={view} jump={plain} name={lifts.length > 0 ? 'no tap' : 'longjump'} />}
      <Ghosts
        view={view}
        recording={recording}
        frames={[edge, flight.landing, ...lifts, start].filter(({ z }) => z > view.up[0])}
        current={current}
        xOf={xOf}
        labelOf={(frame) => (frame === edge ? 'jump' : lifts.includes(frame) ? 'tap' : undefined)}
      />
      <Player view={view} recording={recording} frame={current} x={xOf(current)} />
      <Trail frames={recording.frames} at={(frame) => view.at(xOf(frame), frame.z)} now={now} />
      {view.up[0] < RULER && (
        <>
          {speedUnder(edge, jump.capped ? 'loss' : 'velocity', 15)}
          {[start, ...lifts].map((frame) => speedUnder(frame, 'velocity'))}
          <Dimension
            from={view.at(0, RULER)}
            to={view.at(gap, RULER)}
            text={`${gap} block${deep ? ', deep pit' : ''}`}
            side="above"
          />
        </>
      )}
    </Clip>
  );
}
