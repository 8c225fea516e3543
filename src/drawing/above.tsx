import type { VNode } from 'preact';
import type { Command } from '../movement/run.ts';
import type { Frame } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { BodyFromAbove } from './body.tsx';
import { boxAround, DEGREE, type Point, px, shifted } from './geometry.ts';
import { KeepClear, Label } from './label.tsx';
import type { Side } from './label-layout.ts';
import { colour, type Tone } from './palette.ts';
import { useRegistry } from './registry.ts';
import { Area, Rect } from './shapes.tsx';
import { tileSize, type View } from './view.ts';

/** The point `pixels` away in the direction of a yaw, seen from above. */
export function towards(from: Point, yaw: number, pixels: number): Point {
  return shifted(from, pixels * Math.cos(yaw * DEGREE), -pixels * Math.sin(yaw * DEGREE));
}

/** The direction from one point of the picture to another, as `towards` takes it: degrees anticlockwise from the right. */
export function yawTo(from: Point, [x, y]: Point): number {
  return Math.atan2(from[1] - y, x - from[0]) / DEGREE;
}

const SIDES: Side[] = ['right', 'above-right', 'above', 'above-left', 'left', 'below-left', 'below', 'below-right'];

/** The side for a label that carries on in the direction of a yaw. */
export function sideTowards(yaw: number): Side {
  return SIDES.at(Math.round(yaw / 45) % 8) ?? 'right';
}

/** Points along the arc from one yaw to another, for marking an angle. */
export function arc(centre: Point, radius: number, from: number, to: number): Point[] {
  const steps = Math.ceil(Math.abs(to - from) / 4) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => towards(centre, from + ((to - from) * step) / steps, radius));
}

/** The floor from above, ruled in squares that show the scale. It says how big they are in its lower left corner. */
export function FloorGrid({ view }: { view: View }): VNode {
  useRegistry().panels.set(view, 'top');
  const { box, across, up } = view;
  const tile = tileSize(view);
  let path = '';
  for (let x = Math.ceil(across[0] / tile) * tile; x < across[1]; x += tile)
    path += `M${px(view.at(x, 0)[0])} ${px(box.y)}v${px(box.height)}`;
  for (let y = Math.ceil(up[0] / tile) * tile; y < up[1]; y += tile)
    path += `M${px(box.x)} ${px(view.at(0, y)[1])}h${px(box.width)}`;
  return (
    <>
      <Rect box={box} tone="wash" opacity={0.55} />
      <path d={path} stroke={colour('muted')} opacity="0.14" stroke-linecap="butt" />
      <Label
        text={`squares of ${tile} u`}
        at={[box.x + 10, box.y + box.height]}
        side="above-right"
        face="plain"
        crowded="hide"
        bare
      />
    </>
  );
}

interface BodyAboveProps {
  at: Point;
  /** The hull's width in pixels. */
  size: number;
  yaw: number;
  tone?: Tone | undefined;
  ghost?: boolean | undefined;
}

/** A player from above, anywhere in a picture: the hull, which never turns, and a body and field of view, which do. */
export function BodyAbove({ at, size, yaw, tone = 'standing', ghost }: BodyAboveProps): VNode {
  const hull = boxAround(at, size);
  return (
    <g opacity={ghost ? 0.38 : undefined}>
      {!ghost && <Area points={[at, ...arc(at, size * 1.25, yaw - 28, yaw + 28)]} tone={tone} opacity={0.14} />}
      <rect
        x={px(hull.x)}
        y={px(hull.y)}
        width={px(size)}
        height={px(size)}
        rx="1.5"
        fill={colour(tone)}
        fill-opacity="0.1"
        stroke={colour(tone)}
        stroke-width="1.25"
      />
      <BodyFromAbove at={at} scale={size / 32} yaw={yaw} tone={tone} plain={ghost} />
      {!ghost && <KeepClear box={hull} />}
    </g>
  );
}

/** On a very wide view the player is drawn this large, and so no longer to scale. */
const SMALLEST_PLAYER_PIXELS = 14;

/** A recording's player on one frame, in a view from above. */
export function PlayerAbove({ view, recording, frame, tone, ghost }: PlayerAboveProps): VNode {
  useRegistry().panels.set(view, 'top');
  const size = Math.max(SMALLEST_PLAYER_PIXELS, 2 * recording.body.halfWidth * view.scale);
  const { yaw = 0 } = (frame.index === 0 ? (recording.frames[1] ?? frame) : frame).command;
  return <BodyAbove at={view.at(frame.x, frame.y)} size={size} yaw={yaw} tone={tone} ghost={ghost} />;
}

interface PlayerAboveProps extends Pick<BodyAboveProps, 'tone' | 'ghost'> {
  view: View;
  recording: Recording;
  frame: Frame;
}

const KEY = 20;

/** The W, A, S and D keys, lit as a command holds them. It takes 64 × 42 pixels round `at`. */
export function KeyPad({
  at,
  command: { forward = 0, side = 0 },
  tone = 'wish',
}: {
  at: Point;
  command: Command;
  tone?: Tone;
}): VNode {
  const keys = [
    ['W', 0, -1, forward > 0],
    ['A', -2, 1, side < 0],
    ['S', 0, 1, forward < 0],
    ['D', 2, 1, side > 0],
  ] as const;
  return (
    <g>
      {keys.map(([letter, across, down, held]) => {
        const centre = shifted(at, (across * (KEY + 2)) / 2, (down * (KEY + 2)) / 2);
        return (
          <>
            <Rect box={boxAround(centre, KEY)} tone={held ? tone : 'solid'} opacity={held ? 1 : 0.55} radius={4} />
            <Label text={letter} at={centre} side="centre" tone={held ? 'card' : 'muted'} crowded="fixed" bare />
          </>
        );
      })}
      <KeepClear box={boxAround(at, 3 * KEY + 4, 2 * KEY + 2)} />
    </g>
  );
}
