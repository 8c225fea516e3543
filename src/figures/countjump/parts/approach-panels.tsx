import type { VNode } from 'preact';
import { Dimension } from '../../../drawing/arrow.tsx';
import { Axes, chartIn } from '../../../drawing/chart.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Clip, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { Ghosts } from '../../../drawing/side-scene.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';

import { block, FAR } from '../../../techniques/course.ts';
import { type Frame, frameAt } from '../../../techniques/take.ts';
import { type BlockJump, CAP, HALF_WIDTH } from './block-jump.ts';

/** Each frame's x with the curves before the jump pulled straight, so that taps can be seen from the side. */
export function unrolled({ take, edge }: BlockJump): number[] {
  const xs = take.frames.map(({ x }) => x);
  for (let index = edge.index, x = edge.x; index > 0; index--) {
    const [to, from] = [frameAt(take, index), frameAt(take, index - 1)];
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

function isTap({ command, onGround, ducked }: Frame): boolean {
  return !!command.duck && onGround && !ducked;
}

export function SidePanel({ view, jump: { take, edge, flight, gap }, now, xOf }: PanelProps): VNode {
  const [start, current] = [frameAt(take, 0), frameAt(take, now)];
  const ledge = block([-FAR, xOf(start) - HALF_WIDTH], [0, Math.floor(start.feet)]);
  const lifts = take.frames.filter(isTap).map(({ index }) => frameAt(take, index + 1));

  return (
    <>
      <Clip box={view.box}>
        <Terrain view={view} world={[...take.run.world.slice(0, 3), ledge]} />
        <Ghosts
          view={view}
          take={take}
          frames={[edge, flight.landing, ...lifts, start].filter(({ z }) => z > view.up[0])}
          current={current}
          xOf={xOf}
          labelOf={(frame) => (frame === edge ? 'jump' : lifts.includes(frame) ? 'tap' : undefined)}
        />
        <Player view={view} take={take} frame={current} x={xOf(current)} />
        <Trail frames={take.frames} at={(frame) => view.at(xOf(frame), frame.z)} now={now} />
      </Clip>
      {view.up[0] < -9 && view.across[1] > gap && (
        <Dimension from={view.at(0, -8)} to={view.at(gap, -8)} text={`${gap} block`} side="above" />
      )}
    </>
  );
}

/** Speed along the same axis as the side view, under the band in which a jump is cut. */
export function SpeedPanel({ box, view, jump, now, xOf }: PanelProps & { box: Box }): VNode {
  const { take, edge, flight, capped } = jump;
  const room = inset(box, { left: 36, top: 20, bottom: 8 });
  const chart = chartIn(room, [view.worldAt([room.x, 0])[0], view.across[1]], [230, 350]);
  const at = (frame: Frame): Point => chart.at(xOf(frame), frame.speed);
  const drop = ({ index }: Frame): Point[] => [at(frameAt(take, index - 1)), at(frameAt(take, index))];
  const [left, jumpX] = [chart.across[0], xOf(edge)];
  const flown = take.frames.slice(0, flight.landing.index + 1);
  return (
    <>
      <Axes chart={chart} up={{ name: 'speed, u/s', ticks: [240, 270, CAP, 330] }} />
      <Clip box={inset(room, { top: -18, bottom: -6 })}>
        <Rect box={boxBetween(chart.at(left, CAP), chart.at(jumpX + 6, chart.up[1]))} tone="loss" opacity={0.13} />
        <Line points={flown.map(at)} tone="velocity" width={2} />
        {[...take.frames.filter(isTap), ...(capped ? [flight.takeOff] : [])].map((frame) => (
          <Line points={drop(frame)} tone="loss" width={2.5} />
        ))}
        <Marker at={at(edge)} tone={capped ? 'loss' : 'gain'} />
        <Marker at={at(frameAt(take, Math.min(now, flight.landing.index)))} />
      </Clip>
      <Label text="too fast to jump" at={chart.at(left, 330)} side="right" tone="loss" face="plain" bare />
      <Label
        text={`jump at ${brief(edge.speed)}`}
        at={at(edge)}
        side="below-right"
        gap={6}
        tone={capped ? 'loss' : 'gain'}
      />
      <DragArea
        box={room}
        cursor="ew-resize"
        valuesAt={(point) => ({ frame: take.frames.findLastIndex((frame) => xOf(frame) <= chart.worldAt(point)[0]) })}
      />
    </>
  );
}
