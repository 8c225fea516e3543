import type { VNode } from 'preact';
import { count } from '../../../drawing/format.ts';
import type { Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import { type Frame, frameAt } from '../../../techniques/take.ts';
import type { VentRun } from './vent-run.ts';

export function tapsName(taps: number): string {
  return taps === 0 ? 'no taps' : count(taps, 'tap');
}

/** The top of the run's first jump. */
function firstPeakOf({ take, arrival }: VentRun): Frame {
  return take.frames.find((frame) => frame.vz > 0 && frameAt(take, frame.index + 1).vz <= 0) ?? arrival;
}

interface CorridorProps {
  view: View;
  runs: VentRun[];
  run: VentRun;
  now: number;
  /** Names the taps and jumps, and the other runs. */
  named: boolean;
}

export function Corridor({ view, runs, run, now, named }: CorridorProps): VNode {
  const { take } = run;
  const current = frameAt(take, now);
  const originAt = ({ x, z }: Frame): Point => view.at(x, z);
  const starts = take.frames.filter(({ command, inDuck }) => command.jump || (command.duck && inDuck));
  return (
    <>
      <SideScene view={view} take={take}>
        {runs.map(
          (other) =>
            other !== run && (
              <Line points={other.take.frames.slice(0, other.arrival.index + 1).map(originAt)} opacity={0.4} dashed />
            ),
        )}
        <Ghosts view={view} take={take} frames={[take.frames[0]]} current={current} />
        <Player view={view} take={take} frame={current} />
        <Trail frames={take.frames} at={originAt} now={now} />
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
      {named &&
        runs.map(
          (other, taps) =>
            other !== run && (
              <Label text={tapsName(taps)} at={originAt(firstPeakOf(other))} gap={1} face="plain" crowded="hide" />
            ),
        )}
    </>
  );
}
