import { greatest } from 'd3-array';
import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, inset, type Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Area, Line, Marker } from '../../../drawing/shapes.tsx';
import { timeAxis } from '../../../drawing/timeline.tsx';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { LAST_TICK, type SlideRun } from './slide-run.ts';

const [SLOWEST, FASTEST] = [100, 720];

/** The sliding player's speed, lined up with the timeline under it, and a handle for the second press of duck. */
export function SpeedProfile({
  box,
  run: { recording, entry, retry },
  now,
}: {
  box: Box;
  run: SlideRun;
  now: number;
}): VNode {
  const xOf = timeAxis(box, LAST_TICK);
  const room = { ...inset(box, { top: 12, bottom: -6 }), x: xOf(0), width: xOf(LAST_TICK) - xOf(0) };
  const peak = greatest(recording.frames.slice(0, retry.index), ({ speed }) => speed) ?? entry;
  const fastest = Math.max(FASTEST, peak.speed);
  const chart = chartIn(room, [0, LAST_TICK], [SLOWEST, fastest]);
  const at = ({ index, speed }: Frame): Point => chart.at(index, speed);
  const line = recording.frames.map(at);

  const grip = chart.at(retry.index, SLOWEST + 0.18 * fastest);
  return (
    <>
      <Label text="speed" at={[box.x + MARGIN, room.y + room.height / 2]} side="right" gap={0} face="plain" />
      <Area points={[chart.at(0, SLOWEST), ...line, chart.at(LAST_TICK, SLOWEST)]} tone="velocity" />
      <Line points={line} tone="velocity" width={2} />
      <Marker at={at(frameAt(recording, now))} tone="velocity" />
      <Label text={fixed(peak.speed)} at={at(peak)} side="above-right" gap={1} tone="velocity" face="number" />
      <Label text="duck again" at={grip} side="left" gap={16} tone="ducked" bare />
      <Handle
        at={grip}
        label="Second press of duck"
        tone="ducked"
        across="again"
        valuesAt={(point) => ({ again: chart.worldAt(point)[0] - entry.index })}
      />
    </>
  );
}
