import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { type Box, pointIn } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { pinnedView, type View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { BRINK } from './falls.ts';

/** The pixels from the brink back to the ledge's handle. */
const GRIP = 20;

interface Framing {
  highest: number;
  /** Pixels to the left of the brink. */
  behind?: number;
  /** The least room above the highest ledge, as a share of its height. */
  headroom?: number;
}

/** Shows every drop up to `highest`, with the ledge on the left. */
export function ledgeView(box: Box, { highest, behind = 2 * GRIP, headroom = 1 / 9 }: Framing): View {
  const up = [-highest * 0.03, highest + Math.max(76, highest * headroom)] as const;
  const scale = box.height / (up[1] - up[0]);
  const left = BRINK - behind / scale;
  return pinnedView(box, scale, [left, up[0]], pointIn(box, 0, 1));
}

interface LedgeSceneProps {
  view: View;
  recording: Recording;
  now: number;
  drop: number;
  /** Moves the player to the right as time passes, so that a rebound does not hide its fall. */
  spread?: boolean;
}

/** A whole fall and any rebound, with a handle on the ledge for the parameter `drop`. */
export function LedgeScene({ view, recording, now, drop, spread }: LedgeSceneProps): VNode {
  const grip = view.at(BRINK - GRIP / view.scale, drop);
  const [first, last, current] = [frameAt(recording, 0), frameAt(recording, Infinity), frameAt(recording, now)];
  const landing = recording.frames.find(({ feet }) => feet < 3) ?? last;
  const stop = last.onGround && last.speed < 1 ? landing : last;
  const pace = (view.across[1] - first.x - 32) / Math.max(2 * landing.index, stop.index);
  const xOf = ({ index, x }: Frame): number => (spread ? first.x + pace * Math.min(index, stop.index) : x);
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Ghosts {...{ view, recording, current, xOf }} frames={[first, landing]} />
        <Trail frames={recording.frames} at={(frame) => view.at(xOf(frame), frame.feet)} now={now} />
        <Player view={view} recording={recording} frame={current} x={xOf(current)} />
      </SideScene>
      {grip[0] > view.box.x && (
        <>
          <Label text={brief(drop, 1)} at={grip} gap={13} tone="ink" face="number" />
          <Handle at={grip} label="Height of the ledge" up="drop" valuesAt={(to) => ({ drop: view.worldAt(to)[1] })} />
        </>
      )}
    </>
  );
}
