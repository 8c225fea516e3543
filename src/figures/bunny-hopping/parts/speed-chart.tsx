import { range } from 'd3-array';
import type { ComponentChildren, VNode } from 'preact';
import { AXES_ROOM, Axes, type Chart, chartIn } from '../../../drawing/chart.tsx';
import { type Box, inset, type Point, type Range } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Clip, Line, Marker } from '../../../drawing/shapes.tsx';
import { type Frame, frameAt, type Take } from '../../../techniques/take.ts';
import { costs, landingsOf } from './landings.ts';

export function speedChartIn(box: Box, seconds: number, speeds: Range): Chart {
  return chartIn(inset(box, { ...AXES_ROOM, top: 26, bottom: 24 }), [0, seconds], speeds);
}

interface SpeedChartProps {
  chart: Chart;
  take: Take;
  now: number;
  msec: number;
  children: ComponentChildren;
}

/** Speed over time, with a dot for each landing and whatever the following jump lost in red. */
export function SpeedChart({ chart, take, now, msec, children }: SpeedChartProps): VNode {
  const at = ({ time, speed }: Frame): Point => chart.at(time, speed);
  return (
    <>
      <Axes chart={chart} across={{ unit: ' s', ticks: range(chart.across[1] + 0.01) }} up={{ name: 'speed, u/s' }} />
      <Clip box={inset(chart.box, { top: -6, right: -6, bottom: -6, left: -6 })}>
        <Line points={take.frames.map(at)} tone="velocity" width={2} />
        {children}
        {landingsOf(take).map((landing) => {
          const { touch, jump = touch } = landing;
          const lost = costs(landing);
          return (
            <>
              {lost && <Line points={take.frames.slice(touch.index, jump.index + 1).map(at)} tone="loss" width={2.5} />}
              <Marker at={at(touch)} tone={lost ? 'loss' : 'gain'} size={6} />
            </>
          );
        })}
        <Marker at={at(frameAt(take, now))} size={8} />
      </Clip>
      <DragArea
        box={chart.box}
        cursor="ew-resize"
        valuesAt={(to) => ({ frame: (chart.worldAt(to)[0] * 1000) / msec })}
      />
    </>
  );
}
