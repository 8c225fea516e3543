import { pairs, ticks } from 'd3-array';
import type { VNode } from 'preact';
import { Axes, type Chart } from '../../../drawing/chart.tsx';
import { brief } from '../../../drawing/format.ts';
import type { Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Area, Line, Marker } from '../../../drawing/shapes.tsx';

/** Reduces a list of [time, health] to its ends and the points on either side of each hit. */
export function cornersOf(points: Point[]): Point[] {
  return points.filter(([, health], index) => points[index - 1]?.[1] !== health || points[index + 1]?.[1] !== health);
}

/** Health over time, with the size of each hit beside its step. */
export function HealthChart({ chart, corners, current }: { chart: Chart; corners: Point[]; current: Point }): VNode {
  const line = corners.map((point) => chart.at(...point));
  // The last step is cut short at zero, so its size would mislead.
  const hits = pairs(corners).filter(([[, from], [, to]]) => to < from && to > 0);
  return (
    <>
      <Axes chart={chart} across={{ unit: ' s', ticks: ticks(...chart.across, 4) }} />
      <Area points={[chart.at(0, 0), ...line, chart.at(corners.at(-1)?.[0] ?? 0, 0)]} tone="loss" />
      <Line points={line} tone="loss" width={2} />
      {hits.map(([[, from], [time, to]]) => (
        <Label
          text={brief(to - from, 1)}
          at={chart.at(time, from)}
          side="above-right"
          gap={0}
          size={11}
          tone="loss"
          face="number"
          crowded="hide"
        />
      ))}
      <Label
        text={`health ${brief(current[1], 1)}`}
        at={chart.at(current[0], current[1] / 2)}
        side={current[0] > chart.across[1] / 3 ? 'left' : 'right'}
        gap={7}
        tone="loss"
        size={14}
      />
      <Line points={[chart.at(current[0], 0), chart.at(...current)]} tone="ink" />
      <Marker at={chart.at(...current)} tone="loss" />
    </>
  );
}
