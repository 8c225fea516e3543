import type { VNode } from 'preact';
import { count } from '../../../drawing/format.ts';
import type { Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import type { VentRun } from './vent-run.ts';

export function tapsName(taps: number): string {
  return taps === 0 ? 'no taps' : count(taps, 'tap');
}

interface CorridorProps {
  view: View;
  /** The run with jumps alone, to compare with. */
  plain: VentRun | undefined;
  run: VentRun;
  now: number;
  /** Names the taps and jumps. */
  named: boolean;
  /** Says how the plain run ends. */
  judged?: boolean;
}

export function Corridor({ view, plain, run, now, named, judged }: CorridorProps): VNode {
  const { recording } = run;
  const current = frameAt(recording, now);
  const originAt = ({ x, z }: Frame): Point => view.at(x, z);
  const starts = recording.frames.filter(({ command, inDuck }) => command.jump || (command.duck && inDuck));
  const plainPath = plain?.recording.frames.slice(0, plain.arrival.index + 1).map(originAt) ?? [];
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Line points={plainPath} tone={plain?.entered ? 'gain' : 'loss'} width={1.5} dashed />
        <Ghosts view={view} recording={recording} frames={[recording.frames[0]]} current={current} />
        <Player view={view} recording={recording} frame={current} />
        <Trail frames={recording.frames} at={originAt} now={now} />
        {plain && <Marker at={originAt(plain.arrival)} tone={plain.entered ? 'gain' : 'loss'} />}
        <Marker at={originAt(current)} />
      </SideScene>
      {named &&
        starts.map(({ x, command }) => (
          <Label
            text={command.jump ? 'jump' : 'tap'}
            at={view.at(x, 0)}
            side="below"
            gap={2}
            tone={command.jump ? 'ink' : 'in-duck'}
            bare
          />
        ))}
      {judged && plain && (
        <Label
          text={`jumps alone: ${plain.entered ? 'fits' : plain.miss > 0 ? 'too high' : 'too low'}`}
          at={view.at(plain.arrival.x - recording.body.halfWidth, plain.arrival.z)}
          side={plain.miss > 0 ? 'above-left' : 'below-left'}
          gap={10}
          tone={plain.entered ? 'gain' : 'loss'}
        />
      )}
    </>
  );
}
