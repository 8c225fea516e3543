import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { type Box, boxBetween, type Range } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import type { Recording } from '../../../recording/recording.ts';
import { ledgerChart } from './ledger-bars.tsx';

interface WholePushProps {
  box: Box;
  recording: Recording;
  range: Range;
  push: number;
  /** The push that an acceleration of 1 would give. */
  unitPush: number;
}

/** A pale band behind the ledger's bars, as tall as the push that the keys have to offer. */
export function WholePush({ box, recording, range, push, unitPush }: WholePushProps): VNode {
  const chart = ledgerChart(box, recording, range);
  const [from, to] = chart.across;
  const [left, right] = [chart.at(from, push), chart.at(to, push)];
  return (
    <>
      <Rect box={boxBetween(left, chart.at(to, 0))} tone="gain" opacity={0.09} />
      <Line points={[left, right]} tone="gain" width={1.5} dashed />
      <Label text={`whole push ${brief(push, 1)}`} at={right} side="above-left" gap={2} tone="gain" />
      <Handle
        at={chart.at(0.3 * to, push)}
        label="Whole push"
        tone="gain"
        up="accelerate"
        valuesAt={(point) => ({ accelerate: chart.worldAt(point)[1] / unitPush })}
      />
    </>
  );
}
