import type { VNode } from 'preact';
import type { Box } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Magnifier } from '../../../drawing/magnifier.tsx';
import { Player } from '../../../drawing/player.tsx';
import { swimming } from '../../../drawing/poses.ts';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import type { View } from '../../../drawing/view.ts';
import { closeUp } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';
import { Surface } from './liquid.tsx';
import { WATER } from './pool-run.ts';

interface BankProbesProps {
  box: Box;
  of: View;
  recording: Recording;
  frame: Frame;
  bank: number;
}

/** A close-up of the two tests that start a water jump: the lower must find wall, and the upper air. */
export function BankProbes({ box, of, recording, frame, bank }: BankProbesProps): VNode | null {
  const { bankProbe } = recording.game;
  if (!bankProbe) return null;
  const { reach, wall, air } = bankProbe;
  const lens = closeUp(box, [-6, 6], Math.max(60, (76 * box.height) / box.width));
  const probes = [wall, air].map((height) => {
    const solid = frame.z + height < bank;
    const tone = solid === (height === wall) ? 'gain' : 'loss';
    const tip = lens.at(frame.x + reach, frame.z + height);
    return (
      <>
        <Line points={[lens.at(frame.x, frame.z + height), tip]} tone={tone} width={2} />
        <Marker at={tip} tone={tone} size={8} />
        <Label text={solid ? 'wall' : 'air'} at={tip} side="right" gap={7} tone={tone} />
      </>
    );
  });
  return (
    <Magnifier of={of} lens={lens} label="what the game feels ahead">
      <Terrain view={lens} world={recording.run.world} />
      <Surface view={lens} brush={WATER} />
      <Player view={lens} recording={recording} frame={frame} pose={swimming(recording, frame)} />
      {probes}
    </Magnifier>
  );
}
