import { range } from 'd3-array';
import type { ComponentChildren, VNode } from 'preact';
import { AXES_ROOM, Axes, type Chart, chartIn } from '../../../drawing/chart.tsx';
import { type Box, inset, type Point, type Range } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Clip, Dots, Line, Lines, Marker } from '../../../drawing/shapes.tsx';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { type Landing, losesSpeed } from './landings.ts';

/** A change of slope, in u/s a frame, and the most frames between two points of the line. */
const [SHARP_BEND, STRIDE] = [0.2, 16];

export function speedChartIn(box: Box, seconds: number, speeds: Range): Chart {
  return chartIn(inset(box, { ...AXES_ROOM, top: 26, bottom: 24 }), [0, seconds], speeds);
}

interface SpeedChartProps {
  chart: Chart;
  recording: Recording;
  landings: Landing[];
  now: number;
  msec: number;
  children: ComponentChildren;
}

/** Speed over time, with a dot for each landing and whatever the following jump lost in red. */
export function SpeedChart({ chart, recording, landings, now, msec, children }: SpeedChartProps): VNode {
  const at = ({ time, speed }: Frame): Point => chart.at(time, speed);
  const losses = landings.filter(losesSpeed);
  const drops = losses.map(({ touch, jump = touch }) => [at(touch), at(jump)]);
  // Between its corners the line is all but straight, so most frames can be left out.
  const corners = recording.frames.filter((frame) => {
    const bend =
      frameAt(recording, frame.index - 1).speed + frameAt(recording, frame.index + 1).speed - 2 * frame.speed;
    return Math.abs(bend) > SHARP_BEND || frame.index % STRIDE === 0 || frame === recording.frames.at(-1);
  });
  return (
    <>
      <Axes chart={chart} across={{ unit: ' s', ticks: range(0, chart.across[1], 2) }} up={{ name: 'speed, u/s' }} />
      <Clip box={inset(chart.box, { top: -6, right: -6, bottom: -6, left: -6 })}>
        <Line points={corners.map(at)} tone="velocity" width={2} />
        {children}
        <Lines lines={drops} tone="loss" width={2.5} />
        <Dots points={landings.map(({ touch }) => at(touch))} tone="gain" size={7} />
        <Dots points={losses.map(({ touch }) => at(touch))} tone="loss" size={7.5} />
        <Marker at={at(frameAt(recording, now))} size={8} />
      </Clip>
      <DragArea
        box={chart.box}
        cursor="ew-resize"
        valuesAt={(to) => ({ frame: (chart.worldAt(to)[0] * 1000) / msec })}
      />
    </>
  );
}
