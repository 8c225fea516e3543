import type { VNode } from 'preact';
import { KeyPad } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { count, fixed } from '../../../drawing/format.ts';
import { type Box, inset, pointIn, shifted } from '../../../drawing/geometry.ts';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Line } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { type Gauge, TickBars } from './tick-bars.tsx';

/** One way of stopping. */
export interface Stop {
  name: string;
  recording: Recording;
  /** The speed that counts as stopped, and the first tick at or under it. */
  mark: number;
  slow: Frame;
}

interface StopSceneProps {
  box: Box;
  stop: Stop;
  now: number;
  /** The furthest to the left that either player gets. */
  back: number;
}

export function StopScene({ box, stop: { name, recording, mark }, now, back }: StopSceneProps): VNode {
  const current = frameAt(recording, now);
  const view = sideView(box, { across: [Math.min(-22, back - 18), 66], up: [-7, 88] });
  const chest = view.at(current.x, 36);
  const corner = pointIn(box, 0, 0);
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Line points={[view.at(0, -7), view.at(0, 0)]} />
        <Player view={view} recording={recording} frame={current} faceOn />
        <Trail frames={recording.frames} at={({ x }) => view.at(x, -3.5)} now={now} />
        <Arrow from={chest} to={view.at(current.x + 0.22 * current.vx, 36)} tone="velocity" width={3.5} />
      </SideScene>
      <Label text={name} at={shifted(corner, 14, 2)} side="below-right" gap={0} tone="ink" crowded="fixed" />
      <Label
        text={`${fixed(current.speed)} u/s`}
        at={view.at(current.x + 16, 26)}
        side="right"
        gap={5}
        tone={current.speed > mark ? 'velocity' : 'gain'}
        face="number"
      />
      <KeyPad at={shifted(pointIn(box, 1, 0), -34, 24)} command={current.command} />
    </>
  );
}

export function StopBars({ gauge, stop, now }: { gauge: Gauge; stop: Stop; now: number }): VNode {
  const { recording, mark, slow } = stop;
  const { frames, last } = recording;
  const bars = { gauge, now, to: ({ speed }: Frame) => speed };
  const top = gauge(slow.index - 0.5, 2.3 * mark);
  return (
    <>
      <TickBars {...bars} frames={frames.slice(0, slow.index)} tone="velocity" />
      <TickBars {...bars} frames={frames.slice(slow.index).filter(({ speed }) => speed <= mark)} tone="gain" />
      <TickBars {...bars} frames={frames.slice(slow.index).filter(({ speed }) => speed > mark)} tone="loss" />
      <Line points={[gauge(-0.5, 0), gauge(last + 0.5, 0)]} />
      <Line points={[gauge(-0.5, mark), gauge(last + 0.5, mark)]} tone="ink" dashed />
      <Line points={[gauge(slow.index - 0.5, 0), top]} tone="gain" width={1.5} />
      <Label
        text={`${count(slow.index, 'tick')}, ${fixed(1000 * slow.time)} ms`}
        short={`${fixed(1000 * slow.time)} ms`}
        room={gauge(last, 0)[0] - top[0]}
        at={top}
        side="right"
        tone="gain"
        face="number"
      />
      <KeepOff lines={[frames.map(({ index, speed }) => gauge(index, speed))]} />
      <Label text="ducked pace" at={gauge(last + 0.5, mark)} side="above-left" gap={2} face="plain" crowded="hide" />
    </>
  );
}

/** Leaves room round the bars for the key that is held under them. */
export function barRoom(box: Box): Box {
  return inset(box, { left: 14, right: 14, top: 10, bottom: 28 });
}
