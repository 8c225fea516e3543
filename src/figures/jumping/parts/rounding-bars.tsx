import { range } from 'd3-array';
import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Lines, Rect } from '../../../drawing/shapes.tsx';

interface RoundingBarsProps {
  box: Box;
  /** The upward speed that a frame should take, and that it does take. */
  pull: number;
  lost: number;
}

/** One frame's pull before and after rounding, as two bars cut into whole numbers. */
export function RoundingBars({ box, pull, lost }: RoundingBarsProps): VNode {
  const most = Math.max(7, Math.ceil(pull));
  const chart = chartIn(inset(box, { left: 14, right: 14, top: 6, bottom: 6 }), [0, most], [2, 0]);
  const short = pull < 0.7 * most;
  const rows = [
    [pull, `gravity should take ${brief(pull)} u/s a frame`],
    [lost, `after rounding, it takes ${brief(lost)}`],
  ] as const;
  return (
    <>
      {rows.map(([length, text], row) => (
        <>
          <Label text={text} at={chart.at(0, row + 0.28)} side="right" gap={0} tone="wish" crowded="fixed" />
          <Rect box={boxBetween(chart.at(0, row + 0.54), chart.at(length, row + 0.95))} tone="wish" opacity={0.5} />
          <Lines lines={range(1, most).map((x) => [chart.at(x, row + 0.54), chart.at(x, row + 0.95)])} tone="card" />
        </>
      ))}
      <Rect box={boxBetween(chart.at(lost, 1.54), chart.at(pull, 1.95))} tone={lost < pull ? 'gain' : 'loss'} />
      {Math.abs(pull - lost) > 0.005 && (
        <Label
          text={`${brief(Math.abs(pull - lost))} ${lost < pull ? 'kept' : 'extra'}`}
          at={chart.at(Math.max(pull, lost), short ? 1.75 : 1.28)}
          side={short ? 'right' : 'left'}
          gap={short ? 5 : 0}
          tone={lost < pull ? 'gain' : 'loss'}
        />
      )}
    </>
  );
}
