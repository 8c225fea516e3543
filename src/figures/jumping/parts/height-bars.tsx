import type { VNode } from 'preact';
import type { Chart } from '../../../drawing/chart.tsx';
import { brief } from '../../../drawing/format.ts';
import { boxBetween, pointIn } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { fpsOf } from '../../frame-rate.ts';

/** Frame lengths whose rates players talk about. */
const NAMED = [1, 3, 8, 12, 16, 20];

export function toneOf(extra: number): Tone {
  if (Math.abs(extra) < 0.3) return 'muted';
  return extra > 0 ? 'gain' : 'loss';
}

/** A bar for the jump's height at each frame length, in the order of the slider. */
export function Bars({
  chart,
  heights,
  msec,
  ideal,
}: {
  chart: Chart;
  heights: number[];
  msec: number;
  ideal: number;
}): VNode {
  const chosen = Math.round(msec);
  const name = (length: number): VNode => (
    <Label
      text={fpsOf(length)}
      at={chart.at(length, 0)}
      side="below"
      gap={3}
      face="number"
      bare
      {...(length === chosen ? { tone: 'ink', crowded: 'fixed' } : { crowded: 'hide' })}
    />
  );
  return (
    <>
      {heights.map((height, index) => {
        const bar = boxBetween(chart.at(index + 0.58, 0), chart.at(index + 1.42, height));
        return <Rect box={bar} tone={toneOf(height - ideal)} opacity={index + 1 === chosen ? 1 : 0.32} radius={2} />;
      })}
      <Line points={chart.across.map((length) => chart.at(length, ideal))} dashed />
      {[...new Set([chosen, ...NAMED])].map(name)}
      {[...new Set([chosen, 3, 8])].map((length) => (
        <Label
          text={brief(heights[length - 1] ?? 0, 1)}
          at={chart.at(length, Math.max(ideal, heights[length - 1] ?? 0))}
          gap={2}
          face="number"
          tone={length === chosen ? 'ink' : 'muted'}
          crowded="hide"
        />
      ))}
      <Label
        text="height of the jump, by frames per second"
        at={pointIn(chart.box, 0.5, 0)}
        face="plain"
        crowded="fixed"
        bare
      />
      <DragArea box={chart.box} cursor="ew-resize" valuesAt={(point) => ({ msec: chart.worldAt(point)[0] })} />
    </>
  );
}
