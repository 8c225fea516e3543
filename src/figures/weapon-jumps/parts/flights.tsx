import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Clip } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { pinnedView } from '../../../drawing/view.ts';
import { apexOf } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { FLOOR } from '../../../techniques/course.ts';
import { heightOf } from './shots.ts';
import { FLOOR_DEPTH } from './timing-scene.tsx';

interface FlightsProps {
  box: Box;
  /** The last is the run on show. The others are there to compare it with, and stop at their peaks. */
  flights: { name: string; recording: Recording }[];
  now: number;
  /** The height at the top of the box. */
  tallest: number;
}

/** Players side by side, each going straight up as high as their own flight does. */
export function Flights({ box, flights, now, tallest }: FlightsProps): VNode {
  const view = pinnedView(
    box,
    (box.height - FLOOR_DEPTH) / tallest,
    [0, 0],
    shifted(pointIn(box, 0, 1), 0, -FLOOR_DEPTH),
  );
  const players = flights.map(({ name, recording }, place) => {
    const x = (view.across[1] * (place + 0.5)) / flights.length;
    const apex = apexOf(recording.frames);
    const own = place === flights.length - 1;
    const frame = frameAt(recording, own ? now : Math.min(now, apex.index));
    const tone = own ? 'ink' : 'standing';
    return (
      <>
        <Trail
          frames={recording.frames.slice(0, apex.index + 1)}
          at={({ feet }) => view.at(x, feet)}
          now={now}
          tone={tone}
        />
        <Player view={view} recording={recording} frame={frame} x={x} tone={tone} />
        <Label text={`${fixed(heightOf(apex))} u`} at={view.at(x, apex.top)} tone={tone} size={14} crowded="fixed" />
        <Label text={name} at={view.at(x, 0)} side="below" tone="ink" crowded="fixed" bare />
      </>
    );
  });
  return (
    <Clip box={box}>
      <Terrain view={view} world={[FLOOR]} />
      {players}
    </Clip>
  );
}
