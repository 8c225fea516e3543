import type { VNode } from 'preact';
import type { Chart } from '../../../drawing/chart.tsx';
import type { Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Area, Clip, Line, Marker } from '../../../drawing/shapes.tsx';

interface GainCurveProps {
  chart: Chart;
  /** Each point is a setting and its gain. */
  curve: readonly Point[];
  peak: Point;
  /** What to write at the peak. */
  best: string;
}

/** A curve that is filled green where it gains and red where it loses, with its peak marked. */
export function GainCurve({ chart, curve, peak, best }: GainCurveProps): VNode {
  const line = (keep = (gain: number) => gain): Point[] => curve.map(([x, gain]) => chart.at(x, keep(gain)));
  const [left, right] = chart.across.map((x) => chart.at(x, 0)) as [Point, Point];
  return (
    <>
      <Clip box={chart.box}>
        <Area points={[left, ...line((gain) => Math.max(0, gain)), right]} tone="gain" opacity={0.25} />
        <Area points={[left, ...line((gain) => Math.min(0, gain)), right]} tone="loss" opacity={0.25} />
        <Line points={line()} tone="ink" width={1.75} />
      </Clip>
      {peak[1] > 0 && (
        <>
          <Marker at={chart.at(...peak)} tone="gain" size={9} />
          <Label text={`best: ${best}`} at={chart.at(...peak)} side="above-right" gap={10} tone="gain" size={14} />
        </>
      )}
    </>
  );
}
