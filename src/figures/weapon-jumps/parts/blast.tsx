import type { ComponentChildren, VNode } from 'preact';
import { towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { between, contains, DEGREE, type Point, pointIn, px, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Area, Dots, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { star } from '../../../drawing/star.ts';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import type { Blast, Shot } from './shots.ts';

/** The reach of a blast, darker where it is stronger. */
export function Burst({ view, blast: { at, radius } }: { view: View; blast: Blast }): VNode {
  const [cx, cy] = view.at(...at).map(px);
  return (
    <g fill={colour('wish')} fill-opacity="0.06">
      {[1, 0.75, 0.5, 0.25].map((share) => (
        <circle cx={cx} cy={cy} r={px(share * radius * view.scale)} />
      ))}
    </g>
  );
}

/** The point `units` along the view from the eye. */
function aimPoint(view: View, { x, eye, command }: Frame, units: number): Point {
  return towards(view.at(x, eye), -(command.pitch ?? 0), units * view.scale);
}

/** A grip on the line of sight that sets `pitch`, `units` from the eye or as near to that as the view allows. */
export function AimHandle({ view, frame, units }: { view: View; frame: Frame; units: number }): VNode {
  const room = (view.across[1] - frame.x - 14 / view.scale) / Math.cos((frame.command.pitch ?? 0) * DEGREE);
  const grip = aimPoint(view, frame, Math.min(units, room));
  return (
    <Handle
      at={grip}
      label="Aim"
      across="pitch"
      valuesAt={(point) => {
        const [x, z] = view.worldAt(point);
        return { pitch: Math.atan2(frame.eye - z, x - frame.x) / DEGREE };
      }}
    />
  );
}

/** A blast aims its push at this height above the origin. */
const PUSHED_AT = 24;
/** The most server ticks of a missile's path that are drawn. */
const TAIL = 5;

/** The pixels that the words at the top of a close-up take. */
const TITLES_HEIGHT = 44;

interface PushProps {
  view: View;
  blast: Blast;
  /** The length of an arrow for each u/s, unless that would leave the view. */
  pixels: number;
  /** Puts the push on the tip of the jump's speed, to show that they add. */
  stacked?: boolean | undefined;
}

function Push({ view, blast: { at, push, strength, frame, damage }, pixels: usual, stacked }: PushProps): VNode {
  const head = view.at(frame.x, frame.z + PUSHED_AT);
  const rising = stacked ? Math.max(0, frame.vz - push[1]) : 0;
  const crown = view.at(frame.x, frame.top);
  const { box } = view;
  const pixels = Math.min(
    usual,
    (head[0] - box.x - 4) / Math.max(1, -push[0]),
    Math.max(30, crown[1] - box.y - TITLES_HEIGHT) / Math.max(1, rising + push[1]),
  );
  const from = rising > 1 ? shifted(crown, 0, -rising * pixels) : head;
  const tip = shifted(from, push[0] * pixels, -push[1] * pixels);
  const level = Math.abs(push[0]) > 2 * Math.abs(push[1]);
  const atJoint = level && rising > 1;
  return (
    <>
      <Line points={[view.at(...at), head]} tone="gain" dashed />
      {rising > 1 && (
        <>
          <Arrow from={crown} to={from} tone="velocity" width={4} />
          <Label
            text={`jump\n${fixed(rising)} u/s`}
            at={between(crown, from)}
            side="right"
            gap={9}
            tone="velocity"
            bare
          />
        </>
      )}
      <Arrow from={from} to={tip} tone="gain" width={4} />
      <Label
        text={`push\n${fixed(strength)} u/s`}
        at={atJoint ? from : between(from, tip, 0.4)}
        side={level && !atJoint ? 'above' : stacked ? 'above-right' : 'left'}
        gap={stacked ? 7 : 16}
        tone="gain"
        bare
      />
      <Label
        text={`${damage} damage`}
        at={[box.x, box.y + 16]}
        side="below-right"
        gap={8}
        crowded="fixed"
        tone="loss"
        bare
      />
    </>
  );
}

interface CloseUpProps extends Pick<PushProps, 'view' | 'pixels' | 'stacked'> {
  recording: Recording;
  shots: Shot[];
  now: number;
  title: string;
  missile: string;
  children?: ComponentChildren;
}

/** The player, the latest missile with a dot for each server tick, and the latest blast with its push. */
export function CloseUp({
  view,
  recording,
  shots,
  now,
  title,
  missile,
  pixels,
  stacked,
  children,
}: CloseUpProps): VNode {
  const frame = frameAt(recording, now);
  const shot = shots.findLast(({ path }) => (path[0]?.frame ?? Infinity) <= now);
  const flown = shot?.path.filter((place) => place.frame <= now) ?? [];
  const path = flown.slice(-TAIL).map(({ at }) => view.at(...at));
  const blast = shot?.blast && shot.blast.frame.index <= now ? shot.blast : undefined;
  const head = path.at(-1);
  return (
    <>
      <Rect box={view.box} opacity={0.5} />
      <SideScene view={view} recording={recording}>
        {blast && <Burst view={view} blast={blast} />}
        <Player view={view} recording={recording} frame={frame} />
        <Line points={[aimPoint(view, frame, 6), aimPoint(view, frame, 16)]} tone="ink" width={5} />
        <Line points={path} tone="wish" opacity={0.5} width={1.5} />
        <Dots points={path} tone="wish" size={4} opacity={0.6} />
        {children}
        {blast && blast.strength > 0 && <Push view={view} blast={blast} pixels={pixels} stacked={stacked} />}
        {head &&
          (blast ? <Area points={star(head)} tone="wish" opacity={1} /> : <Marker at={head} tone="wish" size={9} />)}
        {head && contains(view.box, head) && (
          <Label
            text={blast ? 'blast' : missile}
            at={head}
            side={head[0] > view.box.x + view.box.width - 50 ? 'above' : 'above-right'}
            gap={10}
            tone="wish"
            bare
          />
        )}
      </SideScene>
      <Label text={title} at={pointIn(view.box, 0, 0)} side="below-right" gap={8} face="plain" crowded="fixed" bare />
    </>
  );
}
