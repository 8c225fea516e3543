import { range, ticks } from 'd3-array';
import type { VNode } from 'preact';
import { Axes, chartIn } from '../../../drawing/chart.tsx';
import { type Box, pointIn, type Range } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Area, Clip, Line, Marker } from '../../../drawing/shapes.tsx';
import type { Game } from '../../../movement/game.ts';
import { slidingSpeed } from './launch-run.ts';

export const [SPEEDS, SLOPES] = [
  [320, 800],
  [10, 32],
] as const;

/** The usual range, or a wider one that has a little room beyond `value`. */
function holding([low, high]: Range, value: number): Range {
  return [value < low ? 0.8 * value : low, value > high ? 1.1 * value : high];
}

/** The slopes and speeds at which a run becomes a slide. */
export function SlideMap({ box, game, speed, slope }: { box: Box; game: Game; speed: number; slope: number }): VNode {
  const chart = chartIn(box, holding(SLOPES, slope), holding(SPEEDS, speed));
  const edge = range(chart.across[0], chart.across[1] + 0.5, 0.5).map((each) =>
    chart.at(each, slidingSpeed(game, each)),
  );
  return (
    <>
      <Clip box={box}>
        <Area points={[...edge, pointIn(box, 1, 1), pointIn(box, 0, 1)]} tone="gain" opacity={0.2} />
        <Area points={[...edge, pointIn(box, 1, 0), pointIn(box, 0, 0)]} tone="velocity" opacity={0.2} />
        <Line points={edge} tone="ink" width={1.5} />
      </Clip>
      <Axes
        chart={chart}
        across={{ unit: '°', ticks: ticks(...chart.across, 3) }}
        up={{ name: 'speed, u/s', ticks: ticks(...chart.up, 3) }}
      />
      <Label text="slide" at={pointIn(box, 1, 0)} side="below-left" tone="velocity" bare />
      <Label text="run" at={pointIn(box, 0, 1)} side="above-right" tone="gain" bare />
      <Marker at={chart.at(slope, speed)} size={10} />
      <DragArea box={box} valuesAt={(at) => ({ slope: chart.worldAt(at)[0], speed: chart.worldAt(at)[1] })} />
    </>
  );
}
