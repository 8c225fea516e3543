import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Rect } from '../../../drawing/shapes.tsx';
import { FRAME } from './duckbug-run.ts';

export interface Rate {
  msec: number;
  /** The share of heights that have a frame in the window, and whether that frame can leave the layer again. */
  odds: number;
  leaves: boolean;
}

/** Short frames find the window often but cannot leave it; long ones leave it but seldom find it. */
export function RateBars({
  box,
  rates,
  msec,
  narrow,
}: {
  box: Box;
  rates: readonly Rate[];
  msec: number;
  narrow: boolean;
}): VNode {
  const chart = chartIn(inset(box, { top: 20, bottom: 38 }), [FRAME.min - 0.5, FRAME.max + 0.5], [0, 1]);
  const chosen = rates.find((rate) => rate.msec === msec);
  const pinned = { crowded: 'fixed', bare: true, face: 'plain' } as const;
  return (
    <>
      <Label
        text="chance of a frame in the window"
        at={[box.x, box.y + 8]}
        side="right"
        gap={0}
        size={narrow ? 11 : 12}
        {...pinned}
      />
      {rates.map((rate) => (
        <Rect
          box={boxBetween(chart.at(rate.msec - 0.42, 0), chart.at(rate.msec + 0.42, rate.odds))}
          tone={rate.leaves ? 'gain' : 'loss'}
          opacity={rate === chosen ? 1 : 0.35}
        />
      ))}
      {chosen && (
        <Label
          text={`${brief(100 * chosen.odds, 0)}%`}
          at={chart.at(msec + (chosen.odds > 0.8 ? 0.6 : -0.4), Math.min(chosen.odds, 0.8))}
          side="above-right"
          gap={1}
          tone={chosen.leaves ? 'gain' : 'loss'}
        />
      )}
      <Label
        text={'red: cannot\nleave the layer'}
        at={chart.at(FRAME.max + 0.5, 1)}
        side="below-left"
        gap={1}
        tone="loss"
        face="plain"
        crowded="hide"
      />
      {[2, 5, 10, 15, 20].map((tick) => (
        <Label text={`${tick}`} at={chart.at(tick, 0)} side="below" {...pinned} face="number" />
      ))}
      <Label text="frame length (ms)" at={chart.at(11, 0)} side="below" gap={20} {...pinned} />
      <DragArea box={chart.box} cursor="ew-resize" valuesAt={(point) => ({ msec: chart.worldAt(point)[0] })} />
    </>
  );
}
