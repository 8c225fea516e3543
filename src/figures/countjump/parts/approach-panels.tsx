import { extent } from 'd3-array';
import type { VNode } from 'preact';
import { Dimension } from '../../../drawing/arrow.tsx';
import { chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, boxBetween, contains, inset, type Point, type Range } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Clip, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { Ghosts } from '../../../drawing/side-scene.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { block, FAR } from '../../../techniques/course.ts';
import { type BlockJump, CAP, HALF_WIDTH } from './block-jump.ts';

/** Each frame's x with the curves before the jump pulled straight, so that taps can be seen from the side. */
export function unrolled({ recording, edge }: BlockJump): number[] {
  const xs = recording.frames.map(({ x }) => x);
  for (let index = edge.index, x = edge.x; index > 0; index--) {
    const [to, from] = [frameAt(recording, index), frameAt(recording, index - 1)];
    x -= Math.hypot(to.x - from.x, to.y - from.y);
    xs[index - 1] = x;
  }
  return xs;
}

interface PanelProps {
  view: View;
  jump: BlockJump;
  now: number;
  xOf(frame: Frame): number;
}

export function isTap({ command, onGround, ducked }: Frame): boolean {
  return !!command.duck && onGround && !ducked;
}

export function SidePanel({ view, jump, now, deep, xOf }: PanelProps & { deep: boolean }): VNode {
  const { recording, edge, flight, gap } = jump;
  const [start, current] = [frameAt(recording, 0), frameAt(recording, now)];
  const ledge = block([-FAR, xOf(start) - HALF_WIDTH], [0, Math.floor(start.feet)]);
  const lifts = recording.frames.filter(isTap).map(({ index }) => frameAt(recording, index + 1));

  return (
    <Clip box={view.box}>
      <Terrain view={view} world={[...recording.run.world.slice(0, 3), ledge]} />
      <Ghosts
        view={view}
        recording={recording}
        frames={[edge, flight.landing, ...lifts, start].filter(({ z }) => z > view.up[0])}
        current={current}
        xOf={xOf}
        labelOf={(frame) => (frame === edge ? 'jump' : lifts.includes(frame) ? 'tap' : undefined)}
      />
      <Player view={view} recording={recording} frame={current} x={xOf(current)} />
      <Trail frames={recording.frames} at={(frame) => view.at(xOf(frame), frame.z)} now={now} />
      {view.up[0] < -9 && view.across[1] > gap / 2 + 60 && (
        <Dimension
          from={view.at(0, -9)}
          to={view.at(gap, -9)}
          text={`${gap} block${deep ? ', deep pit' : ''}`}
          side="above"
        />
      )}
    </Clip>
  );
}

/** The speed at each place in the side view above it, and for a jump that is cut, the band that it strayed into. */
export function SpeedPanel({ box, view, jump, now, xOf }: PanelProps & { box: Box }): VNode {
  const { recording, edge, flight, capped } = jump;
  const frames = recording.frames.slice(0, flight.landing.index);
  const [slowest = 0, fastest = 0] = extent(frames, ({ speed }) => speed);
  const speeds: Range = [Math.min(240, slowest - 18), Math.max(355, fastest)];
  const chart = chartIn(inset(box, { top: 4, bottom: 4 }), view.across, speeds);
  const at = (frame: Frame): Point => chart.at(xOf(frame), frame.speed);
  const losses = [...frames.filter(isTap), ...(capped ? [flight.takeOff] : [])];
  const [lowest] = frames.filter(isTap);
  const number = (frame: Frame, side: 'above' | 'below', tone: Tone): VNode | false =>
    contains(box, at(frame)) && <Label text={fixed(frame.speed)} at={at(frame)} {...{ side, tone }} face="number" />;
  return (
    <>
      <Clip box={box}>
        {capped && (
          <Rect
            box={boxBetween(chart.at(view.across[0], CAP), chart.at(xOf(edge), speeds[1]))}
            tone="loss"
            opacity={0.1}
          />
        )}
        <Line points={frames.map(at)} tone="velocity" width={2.5} />
        {losses.map((frame) => (
          <Line points={[at(frameAt(recording, frame.index - 1)), at(frame)]} tone="loss" width={3} />
        ))}
        <Marker at={at(edge)} tone={capped ? 'loss' : 'velocity'} />
        {now < frames.length && <Marker at={at(frameAt(recording, now))} />}
      </Clip>
      {capped && xOf(edge) > view.across[0] + 90 / view.scale && (
        <Label
          text={`over ${CAP}, a jump is cut`}
          short="too fast"
          room={chart.at(xOf(edge), 0)[0] - box.x - 12}
          at={chart.at(view.across[0], speeds[1])}
          side="below-right"
          tone="loss"
          face="plain"
          bare
          crowded="hide"
        />
      )}
      {number(edge, capped ? 'above' : 'below', capped ? 'loss' : 'velocity')}
      {lowest && number(frameAt(recording, 0), 'above', 'velocity')}
      {lowest && number(lowest, 'below', 'loss')}
      {number(frameAt(recording, frames.length - 1), 'below', 'velocity')}
    </>
  );
}
