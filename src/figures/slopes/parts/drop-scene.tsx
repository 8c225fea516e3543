import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../../drawing/arrow.tsx';
import { brief, fixed } from '../../../drawing/format.ts';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView, type View } from '../../../drawing/view.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { waistOf } from '../../../recording/stages.ts';
import { DROPS, dropFrom, type Fall, fallStart } from './landing-run.ts';

const ARROW_SECONDS = 0.14;

/** A view with room for every drop on the slider, so that it holds still during a drag. */
export function dropView(box: Box, recording: Recording, fall: Fall): View {
  const highest = fallStart({ ...fall, drop: Math.max(DROPS[1], fall.drop) });
  const right = Math.max(160, frameAt(recording, Infinity).x - 30);
  return sideView(box, { across: [highest.x - 20, right], up: [-Math.max(30, highest.z / 16), highest.z + 76] });
}

interface DropSceneProps {
  view: View;
  recording: Recording;
  now: number;
  fall: Fall;
}

/** A fall onto a ramp and the hop off it, with a handle for the parameter `drop`. */
export function DropScene({ view, recording, now, fall }: DropSceneProps): VNode {
  const { drop } = fall;
  const start = fallStart(fall);
  const [frame, first] = [frameAt(recording, now), frameAt(recording, 0)];
  const ahead = (time: number): Point => view.at(frame.x + frame.vx * time, waistOf(frame) + frame.vz * time);
  const grip = view.at(start.x, start.z);
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Ghosts view={view} recording={recording} frames={[first, frameAt(recording, Infinity)]} current={frame} />
        <Trail frames={recording.frames} at={({ x, feet }) => view.at(x - recording.body.halfWidth, feet)} now={now} />
        <Player view={view} recording={recording} frame={frame} label={`${fixed(frame.speed)} u/s`} />
        <Arrow from={ahead(0)} to={ahead(ARROW_SECONDS)} tone="velocity" />
      </SideScene>
      <Dimension
        from={view.at(start.x, start.z - drop)}
        to={grip}
        text={`${brief(drop)} u`}
        side={drop < 40 ? 'below-left' : 'right'}
      />
      <Handle at={grip} label="Drop" up="drop" valuesAt={(at) => ({ drop: dropFrom(fall, view.worldAt(at)[1]) })} />
    </>
  );
}
