import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Dots, Line } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { Burst } from './blast.tsx';
import { heightOf, type Shot } from './shots.ts';

interface PlasmaWallProps {
  view: View;
  recording: Recording;
  shots: Shot[];
  now: number;
  apex: Frame;
}

/** The whole climb, with every blast so far and a line at the greatest height. */
export function PlasmaWall({ view, recording, shots, now, apex }: PlasmaWallProps): VNode {
  const level = view.across.map((x) => view.at(x, apex.feet));
  const past = shots.flatMap(({ blast }) => (blast && blast.frame.index <= now ? blast : []));
  return (
    <SideScene view={view} recording={recording}>
      {past.slice(-1).map((blast) => (
        <Burst view={view} blast={blast} />
      ))}
      <Dots points={past.map(({ at }) => view.at(...at))} tone="wish" size={5} />
      <Line points={level} tone="gain" dashed />
      <Trail frames={recording.frames.slice(0, apex.index + 1)} at={({ x, feet }) => view.at(x, feet)} now={now} />
      <Player view={view} recording={recording} frame={frameAt(recording, now)} />
      <Label
        text={`${fixed(heightOf(apex))} u`}
        at={view.at(view.across[0], apex.feet)}
        side="above-right"
        tone="gain"
        face="number"
      />
    </SideScene>
  );
}
