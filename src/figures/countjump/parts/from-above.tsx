import type { ComponentChildren, VNode } from 'preact';
import { PlayerAbove } from '../../../drawing/above.tsx';
import type { Point } from '../../../drawing/geometry.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { Clip, Line } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import type { BlockJump } from './block-jump.ts';

interface FromAboveProps {
  view: View;
  jump: BlockJump;
  now: number;
  toneOf(frame: Frame): Tone;
  children?: ComponentChildren;
}

/** The blocks and the path over them. */
export function FromAbove({ view, jump: { recording, edge, flight }, now, toneOf, children }: FromAboveProps): VNode {
  const at = ({ x, y }: Frame): Point => view.at(x, y);
  const current = frameAt(recording, now);
  const blocks = recording.run.world.filter(({ box: [, [, , top]] }) => top >= 0);
  return (
    <Clip box={view.box}>
      <Terrain view={view} world={blocks.filter(({ box: [[, , bottom]] }) => bottom < 0)} from="above" />
      <Terrain view={view} world={blocks.filter(({ box: [[, , bottom]] }) => bottom >= 0)} from="above" />
      <Line points={[at(edge), at(flight.landing)]} dashed opacity={0.5} />
      {[edge, flight.landing]
        .filter((frame) => frame !== current)
        .map((frame) => (
          <PlayerAbove view={view} recording={recording} frame={frame} ghost />
        ))}
      <PlayerAbove view={view} recording={recording} frame={current} />
      <Trail frames={recording.frames} at={at} tone={toneOf} />
      {children}
    </Clip>
  );
}
