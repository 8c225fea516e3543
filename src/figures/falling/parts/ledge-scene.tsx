import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import type { Box } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView, type View } from '../../../drawing/view.ts';
import { frameAt, type Take } from '../../../techniques/take.ts';
import { BRINK } from './falls.ts';

const LEDGE_PIXELS = 38;

/** Shows every drop up to `highest`, with the ledge along the left side. It pans if `follow` would leave it. */
export function ledgeView(box: Box, highest: number, follow = 0): View {
  const up = [-highest * 0.03, highest + 78] as const;
  const scale = box.height / (up[1] - up[0]);
  const left = Math.max(BRINK - LEDGE_PIXELS / scale, follow + 24 - box.width / scale);
  return sideView(box, { across: [left, left + box.width / scale], up });
}

interface LedgeSceneProps {
  view: View;
  take: Take;
  now: number;
  drop: number;
}

/** A whole fall, with a handle on the ledge for the parameter `drop`. */
export function LedgeScene({ view, take, now, drop }: LedgeSceneProps): VNode {
  const top = view.at(BRINK - LEDGE_PIXELS / 2 / view.scale, drop);
  const current = frameAt(take, now);
  return (
    <>
      <SideScene view={view} take={take}>
        <Player view={view} take={take} frame={frameAt(take, 0)} ghost />
        <Trail frames={take.frames} at={({ x, z }) => view.at(x, z)} now={now} />
        <Player view={view} take={take} frame={current} />
      </SideScene>
      {top[0] > view.box.x && (
        <>
          <Label text={brief(drop, 0)} at={top} gap={13} tone="ink" face="number" />
          <Handle at={top} label="Height of the ledge" up="drop" valuesAt={(to) => ({ drop: view.worldAt(to)[1] })} />
        </>
      )}
    </>
  );
}
