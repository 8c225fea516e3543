import type { VNode } from 'preact';
import { brief, count } from '../../../drawing/format.ts';
import type { Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Line } from '../../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import type { VentRun } from './vent-run.ts';

/** A label at this height stays clear of a jump's path. */
const OVER_THE_ARCS = 68;

export function tapsName(taps: number): string {
  return taps === 0 ? 'no taps' : count(taps, 'tap');
}

/** "11 u too high". A miss is never rounded to nothing. */
export function missName({ miss }: VentRun): string {
  return `${brief(Math.max(0.1, Math.abs(miss)), 1)} u too ${miss > 0 ? 'high' : 'low'}`;
}

interface CorridorProps {
  view: View;
  run: VentRun;
  now: number;
  /** The heights of the vent's lower and upper lips. */
  lips: readonly [number, number];
}

/** One run at the vent, with its taps and jumps named, and in red the part of the player that meets the wall. */
export function Corridor({ view, run, now, lips }: CorridorProps): VNode {
  const { recording, arrival, entered, miss } = run;
  const current = frameAt(recording, now);
  const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
  const starts = recording.frames.filter(({ command, inDuck }) => command.jump || (command.duck && inDuck));
  const path = entered ? recording.frames : recording.frames.slice(0, arrival.index + 1);
  const { halfWidth } = recording.body;
  const blocked = miss > 0 ? [lips[1], arrival.top] : [arrival.feet, lips[0]];
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Ghosts view={view} recording={recording} frames={[recording.frames[0]]} current={current} />
        <Line points={path.map(feetAt)} opacity={0.3} />
        <Trail frames={path} at={feetAt} now={now} />
        <Player view={view} recording={recording} frame={current} />
        {!entered && <Line points={blocked.map((z) => view.at(arrival.x + halfWidth, z))} tone="loss" width={6} />}
      </SideScene>
      {starts.map(({ x, command }) => (
        <Label
          text={command.jump ? 'jump' : 'tap'}
          at={view.at(x, 0)}
          side="below"
          gap={2}
          tone={command.jump ? 'ink' : 'in-duck'}
          bare
        />
      ))}
      <Label
        text={entered ? 'fits' : missName(run)}
        at={view.at(arrival.x - halfWidth, Math.max(OVER_THE_ARCS, arrival.top - 8))}
        side="left"
        tone={entered ? 'gain' : 'loss'}
        size={15}
      />
    </>
  );
}
