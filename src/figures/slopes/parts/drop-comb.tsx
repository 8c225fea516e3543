import type { VNode } from 'preact';
import { Axes, chartIn } from '../../../drawing/chart.tsx';
import type { Box } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Area, Line, Marker } from '../../../drawing/shapes.tsx';
import { DROP_STEP, DROPS } from './landing-run.ts';

/** The gain from every drop: a comb, whose gaps are the landings that never touched the ramp. */
export function DropComb({ box, gains, drop, gain }: { box: Box; gains: number[]; drop: number; gain: number }): VNode {
  const chart = chartIn(box, DROPS, [0, 300]);
  const teeth = gains.flatMap((each, index) =>
    [-0.5, 0.5].map((side) => chart.at(DROPS[0] + (index + side) * DROP_STEP, Math.max(0, each))),
  );
  return (
    <>
      <Axes chart={chart} across={{ unit: ' u' }} up={{ name: 'speed gained from each drop, u/s', ticks: [0, 200] }} />
      <Area points={[chart.at(DROPS[0], 0), ...teeth, chart.at(DROPS[1], 0)]} tone="gain" opacity={0.55} />
      <Line points={[chart.at(drop, 0), chart.at(drop, 300)]} tone="ink" width={1.25} />
      <Marker at={chart.at(drop, gain)} tone={gain > 0 ? 'gain' : 'loss'} size={9} />
      <DragArea box={box} cursor="ew-resize" valuesAt={(at) => ({ drop: chart.worldAt(at)[0] })} />
    </>
  );
}
