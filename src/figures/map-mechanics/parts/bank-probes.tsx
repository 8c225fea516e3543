import type { VNode } from 'preact';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';

interface BankProbesProps {
  view: View;
  recording: Recording;
  frame: Frame;
  bank: number;
}

/** The two tests that start a water jump: the lower must find wall, and the upper air. */
export function BankProbes({ view, recording, frame, bank }: BankProbesProps): VNode | null {
  const { bankProbe } = recording.game;
  if (!bankProbe) return null;
  const { reach, wall, air } = bankProbe;
  const probes = [wall, air].map((height) => {
    const solid = frame.z + height < bank;
    const tone = solid === (height === wall) ? 'gain' : 'loss';
    const tip = view.at(frame.x + reach, frame.z + height);
    return (
      <>
        <Line points={[view.at(frame.x, frame.z + height), tip]} tone={tone} width={2} />
        <Marker at={tip} tone={tone} size={8} />
        <Label text={solid ? 'feels wall' : 'feels air'} at={tip} side="right" gap={7} tone={tone} />
      </>
    );
  });
  return <>{probes}</>;
}
