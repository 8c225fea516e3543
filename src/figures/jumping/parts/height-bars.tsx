import type { VNode } from 'preact';
import type { Chart } from '../../../drawing/chart.tsx';
import { brief } from '../../../drawing/format.ts';
import { boxBetween } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { toneOf } from './rounded-jump.tsx';

/** Frame lengths whose rates players talk about. */
const NAMED = [3, 8, 12, 16, 20];

interface Bar {
  msec: number;
  height: number;
}

/** A bar for each whole frame length. The chosen one takes the place of its nearest, or else goes on the end. */
export function barsOf(heights: number[], chosen: Bar): Bar[] {
  return heights
    .map((height, index) => ({ msec: index + 1, height }))
    .toSpliced(Math.round(chosen.msec) - 1, 1, chosen);
}

interface BarsProps {
  chart: Chart;
  bars: Bar[];
  msec: number;
  ideal: number;
}

/** The jump's height at each frame length. The shortest frame is the highest rate, so it stands on the right. */
export function Bars({ chart, bars, msec, ideal }: BarsProps): VNode {
  const placed = bars.map((bar, index) => ({ ...bar, x: index + 1, chosen: bar.msec === msec }));
  const chosenAnd = (lengths: number[]): typeof placed => [
    ...placed.filter(({ chosen }) => chosen),
    ...placed.filter((bar) => !bar.chosen && lengths.includes(bar.msec)),
  ];
  return (
    <>
      {placed.map(({ x, height, chosen }) => {
        const box = boxBetween(chart.at(x - 0.42, 0), chart.at(x + 0.42, height));
        return <Rect box={box} tone={toneOf(height - ideal)} opacity={chosen ? 1 : 0.32} radius={2} />;
      })}
      <Line points={chart.across.map((length) => chart.at(length, ideal))} dashed />
      <Label
        text={`exact: ${brief(ideal, 1)}`}
        at={chart.at(chart.across[0], ideal)}
        side="above-right"
        gap={6}
        crowded="hide"
      />
      {chosenAnd(NAMED).map((bar) => (
        <Label
          text={String(Math.floor(1000 / bar.msec))}
          at={chart.at(bar.x, 0)}
          side="below"
          gap={3}
          face="number"
          bare
          {...(bar.chosen ? { tone: 'ink', crowded: 'fixed' } : { crowded: 'hide' })}
        />
      ))}
      {chosenAnd([3, 8]).map(({ x, height, chosen }) => (
        <Label
          text={brief(height, 1)}
          at={chart.at(x, Math.max(ideal, height))}
          gap={2}
          face="number"
          tone={chosen ? 'ink' : 'muted'}
          crowded="hide"
        />
      ))}
      <Handle
        at={chart.at(placed.find(({ chosen }) => chosen)?.x ?? 1, chart.up[1] / 4)}
        label="Frame length"
        across="msec"
        area={chart.box}
        valuesAt={(point) => ({ msec: chart.worldAt(point)[0] })}
      />
    </>
  );
}
