import { extent } from 'd3-array';
import type { VNode } from 'preact';
import { Dimension } from '../../../drawing/arrow.tsx';
import { Axes, chartIn } from '../../../drawing/chart.tsx';
import { type Box, boxBetween, inset, type Point, pointIn, type Range } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Clip, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { Ghosts } from '../../../drawing/side-scene.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { topView, type View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { block, FAR } from '../../../techniques/course.ts';
import { type BlockJump, CAP, HALF_WIDTH } from './block-jump.ts';
import { FromAbove } from './from-above.tsx';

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
  box: Box;
  jump: BlockJump;
  now: number;
}

interface SidePanelProps extends Omit<PanelProps, 'box'> {
  view: View;
  deep: boolean;
  xOf(frame: Frame): number;
}

/** How much of the jump itself the small panels show. */
const FLIGHT_SHOWN = 10;

function isTap({ command, onGround, ducked }: Frame): boolean {
  return !!command.duck && onGround && !ducked;
}

export function SidePanel({ view, jump: { recording, edge, flight, gap }, now, deep, xOf }: SidePanelProps): VNode {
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

/** The real shape of the run-up, with its frames on the ground in red. */
export function RunUpPanel({ box, jump, now }: PanelProps): VNode {
  const frames = jump.recording.frames.slice(0, jump.edge.index + FLIGHT_SHOWN);
  const around = (place: (frame: Frame) => number): Range => {
    const [least = 0, most = 0] = extent(frames, place);
    return [least - 20, most + 24];
  };
  const view = topView(inset(box, { bottom: 16 }), { across: around(({ x }) => x), up: around(({ y }) => y) });
  return (
    <>
      <FromAbove view={view} jump={jump} now={now} toneOf={({ onGround }) => (onGround ? 'loss' : 'ink')} />
      <Label
        text="red: on the ground"
        at={pointIn(view.box, 0, 1)}
        side="below-right"
        gap={1}
        face="plain"
        tone="loss"
        bare
      />
    </>
  );
}

/** Speed on each frame up to the jump, under the band in which a jump is cut. */
export function SpeedPanel({ box, jump: { recording, edge, flight, capped }, now }: PanelProps): VNode {
  const room = inset(box, { left: 34, top: 22, right: 8, bottom: 4 });
  const last = edge.index + FLIGHT_SHOWN;
  const chart = chartIn(room, [0, last], [228, 326]);
  const at = ({ index, speed }: Frame): Point => chart.at(index, speed);
  const drop = ({ index }: Frame): Point[] => [at(frameAt(recording, index - 1)), at(frameAt(recording, index))];
  const tone = capped ? 'loss' : 'ink';
  return (
    <>
      <Axes chart={chart} up={{ name: 'speed, u/s', ticks: [240, 270, CAP] }} />
      <Clip box={inset(room, { top: -6, right: -6, left: -6 })}>
        <Rect box={boxBetween(chart.at(0, CAP), chart.at(edge.index + 1, chart.up[1]))} tone="loss" opacity={0.13} />
        <Line points={recording.frames.slice(0, last + 1).map(at)} tone="velocity" width={2} />
        {[...recording.frames.filter(isTap), ...(capped ? [flight.takeOff] : [])].map((frame) => (
          <Line points={drop(frame)} tone="loss" width={2.5} />
        ))}
        <Marker at={at(edge)} tone={tone} />
        {now <= last && <Marker at={at(frameAt(recording, now))} />}
      </Clip>
      <Label text="too fast" at={chart.at(0, 314)} side="right" tone="loss" face="plain" bare crowded="hide" />
      <Label
        text="jump"
        at={at(edge)}
        side={capped || edge.speed < 260 ? 'above-right' : 'below-right'}
        gap={3}
        tone={tone}
      />
      <DragArea box={room} cursor="ew-resize" valuesAt={(point) => ({ frame: chart.worldAt(point)[0] })} />
    </>
  );
}
