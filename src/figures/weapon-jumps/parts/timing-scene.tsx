import { ticks } from 'd3-array';
import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import {
  type Box,
  boxAround,
  boxBetween,
  inset,
  pointIn,
  px,
  type Range,
  shifted,
  splitRows,
} from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import { panels } from '../../../drawing/panels.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Area, Boxes, Clip, Line, Rect } from '../../../drawing/shapes.tsx';
import { star } from '../../../drawing/star.ts';
import { Terrain } from '../../../drawing/terrain.tsx';
import { pinnedView, sideView, type View } from '../../../drawing/view.ts';
import { apexOf, type Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { FLOOR } from '../../../techniques/course.ts';
import { type Blast, heightOf } from './shots.ts';
import type { Bar } from './timing-bars.ts';

export const HEIGHT = { wide: 430, narrow: 430 };

/** A tall close-up of the blast, and the flights beside it. */
export function panelsOf(box: Box): [near: Box, flights: Box] {
  return panels(box, [{ weight: 1, least: 130 }, 2.1]);
}

/** The floor's depth in pixels, which holds the timings' numbers. */
export const FLOOR_DEPTH = 42;
/** Pixels to the unit in a close-up that has all the room it needs, and the least pixels from player to player. */
const [CLOSEST_SCALE, SAMPLE_ROOM] = [2.3, 30];

interface TimingSceneProps {
  box: Box;
  recording: Recording;
  now: number;
  blast: Blast | undefined;
  /** The parameter that the bars are values of, and what to call it. */
  param: string;
  name: string;
  /** Plain words for the timings at the left and right ends. */
  ends: [string, string];
  bars: Bar[];
  chosen: number;
  /** Timings at whose peaks a faint player stands, as far as there is room. */
  samples: number[];
  /** The height at the top of the box. */
  tallest: number;
  /** The timings that a server tick follows. */
  marks: number[];
  /** The height of a jump with no blast, to compare with. */
  alone?: number;
}

/** A bar for the height that each timing reaches, to the scale of the player, who flies up the chosen one. */
export function TimingScene(props: TimingSceneProps): VNode {
  const { box, recording, now, blast, param, name, ends, bars, chosen, samples, tallest, marks, alone } = props;
  const [air, floor] = splitRows(box, -FLOOR_DEPTH);
  const view = sideView(air, { across: [-1, 1], up: [0, tallest], follow: 0 });
  const span: Range = [(bars[0]?.value ?? 0) - 0.5, (bars.at(-1)?.value ?? 0) + 0.5];
  const margin = recording.body.halfWidth * view.scale;
  const chart = chartIn(inset(air, { left: margin, right: margin }), span, [0, tallest]);
  const xOf = (value: number): number => view.worldAt(chart.at(value, 0))[0];
  const boxOf = ({ value, height }: Pick<Bar, 'value' | 'height'>): Box =>
    boxBetween(chart.at(value - 0.42, 0), chart.at(value + 0.42, height));
  const [current, apex] = [frameAt(recording, now), apexOf(recording.frames.slice(blast?.frame.index))];
  const standingAt = (height: number): Frame => {
    const lift = height - heightOf(apex);
    return { ...apex, feet: apex.feet + lift, top: apex.top + lift, eye: apex.eye + lift };
  };
  const crown = view.at(xOf(chosen), Math.max(apex.top, current.top));
  const lost = bars.filter(({ jumpLost }) => jumpLost);
  const named = lost[Math.floor((lost.length - 1) / 2)];
  const spacing = Math.max(2.4 * recording.body.halfWidth, SAMPLE_ROOM / view.scale);
  const others: Bar[] = [];
  for (const bar of bars.filter(({ value }) => samples.includes(value))) {
    const taken = [chosen, ...others.map(({ value }) => value)];
    if (taken.every((value) => Math.abs(xOf(value) - xOf(bar.value)) > spacing)) others.push(bar);
  }
  return (
    <>
      <Clip box={air}>
        <Boxes boxes={bars.filter(({ jumpLost }) => !jumpLost).map(boxOf)} tone="standing" opacity={0.2} />
        <Boxes boxes={lost.map(boxOf)} tone="loss" opacity={0.2} />
        <Boxes boxes={[boxOf({ value: chosen, height: heightOf(apex) })]} tone="standing" opacity={0.3} />
        <Boxes boxes={[boxOf({ value: chosen, height: heightOf(current) })]} tone="standing" />
        <path
          d={
            marks
              .map(
                (value) => `M${px(chart.at(value + 0.5, 0)[0])} ${air.y + 28}V${px(chart.at(0, alone ?? 0)[1] - 20)}`,
              )
              .join('') || undefined
          }
          stroke={colour('wish')}
          stroke-dasharray="3 4"
          stroke-opacity="0.7"
        />
        {marks.length > 0 && <Rect box={boxAround(shifted(crown, 0, -12), 44, 20)} tone="card" />}
        {alone && <Line points={span.map((value) => chart.at(value, alone))} tone="velocity" width={1.5} />}
        <Player view={view} recording={recording} frame={current} x={xOf(chosen)} tone="ink" />
        <Label text={`${fixed(heightOf(apex))} u`} at={crown} tone="ink" size={14} crowded="fixed" />
        {others.map(({ value, height }) => (
          <Player
            view={view}
            recording={recording}
            frame={standingAt(height)}
            x={xOf(value)}
            ghost
            label={fixed(height)}
          />
        ))}
      </Clip>
      {marks.map((value) => (
        <Area points={star([chart.at(value + 0.5, 0)[0], air.y + 28], 8)} tone="wish" opacity={1} />
      ))}
      {marks.length > 0 && (
        <Label
          text="the rocket waits for the next server tick to burst"
          at={pointIn(air, 0.5, 0)}
          side="below"
          gap={0}
          tone="wish"
          crowded="fixed"
        />
      )}
      {alone && (
        <Label
          text={`jump alone: ${fixed(alone)} u`}
          at={chart.at(span[1], alone)}
          side="above-left"
          gap={2}
          tone="velocity"
        />
      )}
      {lost.length > 2 && named && (named.height - (alone ?? 0)) * view.scale > 44 && (
        <Label text={'no\njump'} at={chart.at(named.value, alone ?? 0)} gap={8} tone="loss" crowded="hide" />
      )}
      <Clip box={floor}>
        <Terrain view={pinnedView(floor, view.scale, [0, 0], [floor.x, floor.y])} world={[FLOOR]} />
      </Clip>
      <Line points={[pointIn(floor, 0, 0), pointIn(floor, 1, 0)]} />
      {ticks(...span, box.width / 60).map((value) => (
        <Label
          text={fixed(value)}
          at={chart.at(value, 0)}
          side="below"
          gap={3}
          face="number"
          tone="ink"
          crowded="fixed"
          bare
        />
      ))}
      <Label
        text={name}
        short="frames"
        room={box.width - 170}
        at={pointIn(floor, 0.5, 1)}
        face="plain"
        tone="ink"
        crowded="fixed"
        bare
      />
      <Label
        text={ends[0]}
        at={shifted(pointIn(floor, 0, 1), 4, 0)}
        side="above-right"
        tone="ink"
        crowded="fixed"
        bare
      />
      <Label
        text={ends[1]}
        at={shifted(pointIn(floor, 1, 1), -4, 0)}
        side="above-left"
        tone="ink"
        crowded="fixed"
        bare
      />
      <DragArea box={box} cursor="ew-resize" valuesAt={(point) => ({ [param]: chart.worldAt(point)[0] })} />
    </>
  );
}

/** A close-up round `x`, at `least` so many units wide, whose floor lines up with that of the flights. */
export function blastView(box: Box, x: number, least: number): View {
  const scale = Math.min(CLOSEST_SCALE, box.width / least);
  return pinnedView(box, scale, [x, 0], [box.x + 0.43 * box.width, box.y + box.height - FLOOR_DEPTH]);
}
