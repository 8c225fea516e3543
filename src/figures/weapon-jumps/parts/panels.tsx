import type { ComponentChildren, VNode } from 'preact';
import { towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import {
  type Box,
  boxBetween,
  contains,
  DEGREE,
  inset,
  type Point,
  pointIn,
  px,
  type Range,
  shifted,
  splitColumns,
  splitRows,
} from '../../../drawing/geometry.ts';
import { DragArea, Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Dots, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { SideScene, withTimeline } from '../../../drawing/side-scene.tsx';
import { keyStrip, type Strip } from '../../../drawing/timeline.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView, type View } from '../../../drawing/view.ts';
import { type Frame, frameAt, type Take } from '../../../techniques/take.ts';
import type { Layout } from '../../define.ts';
import { type Bar, type Blast, heightOf, type Shot } from './gun-recorder.ts';

export const HEIGHT = { wide: 400, narrow: 480 };

export const STRIPS: Strip[] = [
  keyStrip('jump', 'jump'),
  { name: 'fire', cell: ({ command }) => !!command.fire && { text: '+attack', tone: 'wish' } },
];

/** The whole flight, a close-up of the blast, a chart and a timeline. */
export function panelsOf({ box, narrow }: Layout): Record<'flight' | 'near' | 'chart' | 'strips', Box> {
  const [stage, strips] = withTimeline(box, STRIPS.length);
  const [scenes, chart] = narrow ? splitRows(stage, -150, 6) : splitColumns(stage, -250, 4);
  const [flight, near] = splitColumns(scenes, narrow ? 108 : 176, 8);
  return { flight, near, chart: inset(chart, AXES_ROOM), strips };
}

/** A view `up` tall, centred on `x`. */
export function viewAround(box: Box, x: number, up: Range): View {
  return sideView(box, { across: [x - 1, x + 1], up, follow: x });
}

function Burst({ view, at, radius }: { view: View; at: Point; radius: number }): VNode {
  const [cx, cy] = view.at(...at).map(px);
  return (
    <g fill={colour('wish')} fill-opacity="0.06">
      {[1, 0.75, 0.5, 0.25].map((share) => (
        <circle cx={cx} cy={cy} r={px(share * radius * view.scale)} />
      ))}
    </g>
  );
}

interface SceneProps {
  view: View;
  take: Take;
  shots: Shot[];
  now: number;
}

/** The whole flight, with every blast so far and a line at the greatest height. */
export function Flight({ view, take, shots, now, apex }: SceneProps & { apex: Frame }): VNode {
  const level = view.across.map((x) => view.at(x, apex.feet));
  const past = shots.flatMap(({ blast, weapon }) => (blast && blast.frame.index <= now ? { ...blast, ...weapon } : []));
  return (
    <SideScene view={view} take={take}>
      {past.slice(-1).map(({ at, radius }) => (
        <Burst view={view} at={at} radius={radius} />
      ))}
      <Dots points={past.map(({ at }) => view.at(...at))} tone="wish" size={5} />
      <Line points={level} tone="gain" dashed />
      <Trail frames={take.frames.slice(0, apex.index + 1)} at={({ x, feet }) => view.at(x, feet)} now={now} />
      <Player view={view} take={take} frame={frameAt(take, now)} />
      <Label
        text={`${fixed(heightOf(apex))} u`}
        at={view.at(view.across[0], apex.feet)}
        side="above-right"
        tone="gain"
        face="number"
      />
    </SideScene>
  );
}

/** From the eye, `units` along the view. */
function aimPoint(view: View, { x, eye, command }: Frame, units: number): Point {
  return towards(view.at(x, eye), -(command.pitch ?? 0), units * view.scale);
}

/** A grip on the line of sight that sets `pitch`. */
export function AimHandle({ view, frame }: { view: View; frame: Frame }): VNode {
  return (
    <Handle
      at={aimPoint(view, frame, 20)}
      label="Aim"
      across="pitch"
      valuesAt={(point) => {
        const [x, z] = view.worldAt(point);
        return { pitch: Math.atan2(frame.eye - z, x - frame.x) / DEGREE };
      }}
    />
  );
}

function Push({ view, blast, pixels }: { view: View; blast: Blast; pixels: number }): VNode | null {
  const { at, push, strength, frame, damage } = blast;
  if (strength === 0) return null;
  const from = view.at(frame.x, frame.z + 24);
  const tip = shifted(from, push[0] * pixels, -push[1] * pixels);
  return (
    <>
      <Line points={[view.at(...at), from]} tone="gain" dashed />
      <Arrow from={from} to={tip} tone="gain" width={3.5} />
      <Label text={`push\n${fixed(strength)} u/s`} at={tip} side="left" gap={12} tone="gain" />
      <Label text={`${damage}\ndamage`} at={view.at(frame.x - 16, frame.z)} side="left" tone="loss" />
    </>
  );
}

interface CloseUpProps extends SceneProps {
  title: string;
  missile: string;
  /** The length of a push's arrow for each u/s. */
  pixels: number;
  children?: ComponentChildren;
}

/** The player, the latest missile with a dot for each server tick, and the latest blast with its push. */
export function CloseUp({ view, take, shots, now, title, missile, pixels, children }: CloseUpProps): VNode {
  const frame = frameAt(take, now);
  const shot = shots.findLast(({ path }) => (path[0]?.frame ?? Infinity) <= now);
  const path = shot?.path.filter((place) => place.frame <= now).map(({ at }) => view.at(...at)) ?? [];
  const blast = shot?.blast && shot.blast.frame.index <= now ? shot.blast : undefined;
  const head = path.at(-1);
  return (
    <>
      <Rect box={view.box} opacity={0.5} />
      <SideScene view={view} take={take}>
        {shot && blast && <Burst view={view} at={blast.at} radius={shot.weapon.radius} />}
        <Player view={view} take={take} frame={frame} />
        <Line points={[aimPoint(view, frame, 3), aimPoint(view, frame, 14)]} tone="ink" width={5} />
        <Line points={path} tone="wish" opacity={0.35} />
        <Dots points={path} tone="wish" size={3.5} opacity={0.45} />
        <Line points={path.slice(-3)} tone="wish" width={2} />
        {children}
        {blast && <Push view={view} blast={blast} pixels={pixels} />}
        {head && <Marker at={head} tone="wish" size={blast ? 12 : 9} />}
        {head && contains(view.box, head) && (
          <Label text={blast ? 'blast' : missile} at={head} side="below-right" gap={8} tone="wish" />
        )}
      </SideScene>
      <Label text={title} at={pointIn(view.box, 0, 0)} side="below-right" gap={8} face="plain" crowded="fixed" bare />
    </>
  );
}

interface TimingBarsProps {
  box: Box;
  /** The parameter that the bars are values of. */
  param: string;
  name: string;
  bars: Bar[];
  chosen: number;
  tallest: number;
  /** Named moments, each drawn just after its bar. */
  marks: { value: number; text: string }[];
}

/** The height that each timing would reach. Pressing a bar chooses it. */
export function TimingBars({ box, param, name, bars, chosen, tallest, marks }: TimingBarsProps): VNode {
  const chart = chartIn(box, [(bars[0]?.value ?? 0) - 0.5, (bars.at(-1)?.value ?? 0) + 0.5], [0, tallest]);
  return (
    <>
      <Axes chart={chart} across={{ name }} up={{ name: 'height reached, u' }} />
      {bars.map(({ value, height }) => (
        <Rect
          box={boxBetween(chart.at(value - 0.4, 0), chart.at(value + 0.4, Math.min(tallest, height)))}
          tone={value === chosen ? 'gain' : 'standing'}
          opacity={value === chosen ? 1 : 0.35}
        />
      ))}
      {marks.map(({ value, text }) => (
        <>
          <Line points={[chart.at(value + 0.5, 0), chart.at(value + 0.5, tallest)]} tone="wish" dashed />
          {text && <Label text={text} at={chart.at(value + 0.5, tallest)} side="below-right" gap={3} tone="wish" />}
        </>
      ))}
      <DragArea box={box} cursor="ew-resize" valuesAt={(point) => ({ [param]: chart.worldAt(point)[0] })} />
    </>
  );
}
