import type { VNode } from 'preact';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { type Box, inset, type Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Dots, Line } from '../../../drawing/shapes.tsx';
import { wheelOdds } from '../../../techniques/hop.ts';

interface OddsChartProps {
  box: Box;
  /** Pairs of a rate and the share of perfect hops that was counted at it. */
  counted: [number, number][];
  rate: number;
  msec: number;
  fastest: number;
}

export function OddsChart({ box, counted, rate, msec, fastest }: OddsChartProps): VNode {
  const chart = chartIn(inset(box, AXES_ROOM), [0, fastest], [0, 100]);
  const oddsAt = (each: number): Point => chart.at(each, 100 * wheelOdds(each, msec));
  const corners = [0, 500 / msec, 1000 / msec, fastest].map((each) => oddsAt(Math.min(each, fastest)));
  return (
    <>
      <Axes
        chart={chart}
        across={{ name: 'notches a second' }}
        up={{ name: 'perfect hops', unit: '%', ticks: [0, 50, 100] }}
      />
      <Line points={[chart.at(0, 100), chart.at(fastest, 100)]} tone="gain" width={2} />
      <Label text="autohop" at={chart.at(fastest, 100)} side="below-left" gap={2} tone="gain" />
      <Line points={corners} tone="wish" />
      <Dots points={counted.map(([each, share]) => chart.at(each, 100 * share))} tone="wish" size={5} opacity={0.7} />
      <Label text="wheel" at={corners[1] as Point} gap={8} tone="wish" />
      <Handle
        at={oddsAt(rate)}
        label="Speed of the wheel"
        tone="wish"
        across="rate"
        valuesAt={(point) => ({ rate: chart.worldAt(point)[0] })}
      />
    </>
  );
}
