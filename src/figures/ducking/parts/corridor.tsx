import type { VNode } from 'preact';
import { count } from '../../../drawing/format.ts';
import type { Point } from '../../../drawing/geometry.ts';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Lines, Marker } from '../../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import type { VentRun } from './vent-run.ts';

/** How many pixels from the wall the other runs' names can lie. Paths further back need not be avoided. */
const LABEL_REACH = 140;

export function tapsName(taps: number): string {
  return taps === 0 ? 'no taps' : count(taps, 'tap');
}

interface CorridorProps {
  view: View;
  runs: VentRun[];
  run: VentRun;
  now: number;
  /** Names the taps and jumps. */
  named: boolean;
  /** Says how each of the other runs ends. */
  judged?: boolean;
}

export function Corridor({ view, runs, run, now, named, judged }: CorridorProps): VNode {
  const { recording } = run;
  const current = frameAt(recording, now);
  const originAt = ({ x, z }: Frame): Point => view.at(x, z);
  const starts = recording.frames.filter(({ command, inDuck }) => command.jump || (command.duck && inDuck));
  const others = runs.filter((other) => other !== run);
  const paths = others.map((other) => other.recording.frames.slice(0, other.arrival.index + 1).map(originAt));
  const labelsFrom = originAt(run.arrival)[0] - LABEL_REACH;
  const nearWall = (path: Point[]): Point[] => path.filter(([x]) => x > labelsFrom);
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Lines lines={paths} opacity={0.5} dashed />
        <Ghosts view={view} recording={recording} frames={[recording.frames[0]]} current={current} />
        <Player view={view} recording={recording} frame={current} />
        <Trail frames={recording.frames} at={originAt} now={now} />
        {runs.map(({ arrival, entered }) => (
          <Marker at={originAt(arrival)} tone={entered ? 'gain' : 'loss'} size={5} />
        ))}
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
      {judged && <KeepOff lines={[...paths, recording.frames.map(originAt)].map(nearWall)} />}
      {judged &&
        others.map((other) => (
          <Label
            text={`${tapsName(runs.indexOf(other))}: ${other.entered ? 'fits' : other.miss > 0 ? 'high' : 'low'}`}
            at={originAt(other.arrival)}
            side={other.miss > 0 ? 'above-left' : 'below-left'}
            gap={2}
            face="plain"
            tone={other.entered ? 'gain' : 'loss'}
          />
        ))}
    </>
  );
}
