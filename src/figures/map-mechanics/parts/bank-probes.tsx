import type { VNode } from 'preact';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame, Take } from '../../../techniques/take.ts';

/** How far ahead of the origin a game feels for a bank, and at which two heights above it. */
const GOLDSRC = { reach: 24, heights: [8, 36] };
const OTHERS = { reach: 30, heights: [4, 20] };

/** The two tests that start a water jump: the lower must find wall, and the upper air. */
export function BankProbes({ view, take, frame, bank }: { view: View; take: Take; frame: Frame; bank: number }): VNode {
  const { reach, heights } = ['half-life', 'cs16'].includes(take.run.game) ? GOLDSRC : OTHERS;
  const probes = heights.map((height, upper) => {
    const solid = frame.z + height < bank;
    const tone = solid === !upper ? 'gain' : 'loss';
    const tip = view.at(frame.x + reach, frame.z + height);
    return (
      <>
        <Line points={[view.at(frame.x, frame.z + height), tip]} tone={tone} width={1.5} />
        <Marker at={tip} tone={tone} size={6} />
        <Label text={solid ? 'wall' : 'air'} at={tip} side="right" gap={7} tone={tone} />
      </>
    );
  });
  return <g>{probes}</g>;
}
