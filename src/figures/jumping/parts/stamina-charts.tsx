import type { VNode } from 'preact';
import { Axes, chartIn } from '../../../drawing/chart.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, inset, type Point, splitRows } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Area, Line, Marker } from '../../../drawing/shapes.tsx';
import { CS16, STAMINA_COST } from '../../../movement/games/goldsrc/facts.ts';
import { columnOf, type Frame, frameAt, type Take } from '../../../techniques/take.ts';

export const SPEED = 250;
const SECONDS = 2.1;

/** The stamina timer and the speed, over the same time axis. */
export function Charts({
  box,
  take,
  current,
  ground,
}: {
  box: Box;
  take: Take;
  current: Frame;
  ground: Frame[];
}): VNode {
  const [upper, lower] = splitRows(inset(box, { left: 40, right: 16, top: 26, bottom: 22 }), 34, 26);
  const timer = chartIn(upper, [0, SECONDS], [0, CS16.jumpStamina]);
  const speed = chartIn(lower, [0, SECONDS], [0, SPEED]);
  const timerAt = (frame: Frame): Point => timer.at(frame.time, columnOf(take, frame, 'stamina'));
  const speedAt = (frame: Frame): Point => speed.at(frame.time, frame.speed);
  const under = (points: Point[], { y, height }: Box): Point[] => [
    ...points,
    ...[points.at(-1), points[0]].map((end): Point => [end?.[0] ?? 0, y + height]),
  ];
  const [timers, speeds] = [take.frames.map(timerAt), take.frames.map(speedAt)];
  const left = columnOf(take, current, 'stamina');
  return (
    <>
      <Axes
        chart={timer}
        up={{
          name: `stamina timer: ${brief(left, 0)} ms, so the factor is ${brief(1 - STAMINA_COST * left, 3)}`,
          ticks: [0],
        }}
      />
      <Area points={under(timers, upper)} tone="wish" opacity={0.2} />
      <Line points={timers} tone="wish" width={1.75} />
      <Marker at={timerAt(current)} tone="wish" />
      <Axes
        chart={speed}
        across={{ unit: ' s', ticks: [0, 0.5, 1, 1.5, 2] }}
        up={{ name: `speed: ${brief(current.speed, 0)} u/s`, ticks: [0, SPEED] }}
      />
      <Area points={under(speeds, lower)} tone="velocity" opacity={0.12} />
      <Area points={under(ground.map(speedAt), lower)} tone="loss" opacity={0.3} />
      <Line points={speeds} tone="velocity" width={2} />
      <Marker at={speedAt(current)} tone="velocity" />
      <Label text="on the ground" at={speed.at(ground[0]?.time ?? 0, 45)} side="left" tone="loss" bare />
      <DragArea
        box={box}
        cursor="ew-resize"
        valuesAt={(point) => ({ frame: speed.worldAt(point)[0] / frameAt(take, 1).time })}
      />
    </>
  );
}
