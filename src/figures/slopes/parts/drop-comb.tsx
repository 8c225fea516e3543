import { ticks } from 'd3-array';
import type { VNode } from 'preact';
import { Axes, chartIn } from '../../../drawing/chart.tsx';
import { type Box, boxBetween } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Area, Boxes, Line, Marker } from '../../../drawing/shapes.tsx';
import { DROP_STEP } from './landing-run.ts';

interface DropCombProps {
  box: Box;
  drops: number[];
  gains: number[];
  drop: number;
  gain: number;
}

/** The gain from every drop: a comb, whose gaps are the landings that never touched the ramp. */
export function DropComb({ box, drops, gains, drop, gain }: DropCombProps): VNode {
  const [first, last] = [Math.min(...drops), Math.max(...drops)];
  const top = Math.max(250, gain, ...gains);
  const chart = chartIn(box, [first, last], [0, top]);
  const teeth = gains.flatMap((each, index) =>
    [-0.5, 0.5].map((side) => chart.at(first + (index + side) * DROP_STEP, Math.max(0, each))),
  );
  const misses = drops
    .filter((_, index) => gains[index] === 0)
    .map((each) => boxBetween(chart.at(each - DROP_STEP / 2, 0), chart.at(each + DROP_STEP / 2, top / 16)));
  return (
    <>
      <Axes
        chart={chart}
        across={{ name: 'height of the drop, u' }}
        up={{ name: 'boost, u/s', ticks: ticks(0, top, 3) }}
      />
      <Area points={[chart.at(first, 0), ...teeth, chart.at(last, 0)]} tone="gain" opacity={0.55} />
      <Boxes boxes={misses} tone="loss" />
      <Label text="red: no boost" at={chart.at(last, top)} side="below-left" tone="loss" />
      <Line points={[chart.at(drop, 0), chart.at(drop, top)]} tone="ink" width={1.25} />
      <Marker at={chart.at(drop, gain)} tone={gain > 0 ? 'gain' : 'loss'} size={9} />
      <DragArea box={box} cursor="ew-resize" valuesAt={(at) => ({ drop: chart.worldAt(at)[0] })} />
    </>
  );
}
