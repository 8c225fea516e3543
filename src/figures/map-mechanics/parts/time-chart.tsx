import { ticks } from 'd3-array';
import type { VNode } from 'preact';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, inset, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Area, Line, Marker } from '../../../drawing/shapes.tsx';
import { type Frame, frameAt, type Take } from '../../../techniques/take.ts';

export interface Series {
  name: string;
  tone: Tone;
  full: number;
  /** It falls in steps, whose sizes are written beside them. */
  steps?: boolean;
  valueOf(frame: Frame): number;
}

/** The points where a series changes slope. The rest lie on straight lines between them. */
function corners({ frames }: Take, { valueOf: read }: Series): Point[] {
  const values = frames.map(read);
  const points: Point[] = [];
  for (const { index, time } of frames) {
    const value = values[index] ?? 0;
    const inner = index > 0 && index < values.length - 1;
    if (!inner || Math.abs((values[index - 1] ?? 0) + (values[index + 1] ?? 0) - 2 * value) >= 1e-6)
      points.push([time, Math.max(0, value)]);
  }
  return points;
}

function dropsOf(points: Point[]): { time: number; from: number; to: number }[] {
  return points.flatMap(([time, to], index) => {
    const from = points[index - 1]?.[1] ?? to;
    // The last step is cut short at zero, so its size would mislead.
    return to < from && to > 0 ? [{ time, from, to }] : [];
  });
}

export interface Trace extends Series {
  points: Point[];
}

export function traceOf(take: Take, series: Series): Trace {
  return { ...series, points: corners(take, series) };
}

interface TimeChartsProps {
  box: Box;
  take: Take;
  now: number;
  seconds: number;
  traces: Trace[];
}

/** Charts stacked over one time axis. Pressing on them picks the frame. */
export function TimeCharts({ box, take, now, seconds, traces }: TimeChartsProps): VNode {
  const room = inset(box, { ...AXES_ROOM, top: 0, bottom: 26 });
  const share = room.height / traces.length;
  const current = frameAt(take, now);
  const tick = frameAt(take, 1).time;
  return (
    <>
      {traces.map(({ name, tone, full, points, steps, valueOf: read }, row) => {
        const chart = chartIn({ ...room, y: room.y + row * share + 28, height: share - 28 }, [0, seconds], [0, full]);
        const line = points.map((point) => chart.at(...point));
        const end = frameAt(take, Infinity).time;
        return (
          <>
            <Axes
              chart={chart}
              up={{ name, ticks: [0, full / 2, full] }}
              {...(row === traces.length - 1 && { across: { unit: ' s', ticks: ticks(0, seconds, 4) } })}
            />
            <Area points={[chart.at(0, 0), ...line, chart.at(end, 0)]} tone={tone} />
            <Line points={line} tone={tone} width={2} />
            {steps &&
              dropsOf(points).map(({ time, from, to }) => (
                <Label
                  text={brief(to - from, 1)}
                  at={chart.at(time, to)}
                  side="below-left"
                  gap={1}
                  size={11}
                  tone={tone}
                  face="number"
                  crowded="hide"
                />
              ))}
            <Line points={[chart.at(current.time, 0), chart.at(current.time, full)]} tone="ink" />
            <Marker at={chart.at(current.time, Math.max(0, read(current)))} tone={tone} />
          </>
        );
      })}
      <DragArea
        box={room}
        cursor="ew-resize"
        valuesAt={([x]) => ({ frame: (((x - room.x) / room.width) * seconds) / tick })}
      />
    </>
  );
}
