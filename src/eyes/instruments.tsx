import type { VNode } from 'preact';
import { fixed } from '../drawing/format.ts';
import { type Box, boxAround, DEGREE, mix, type Point, polyline, px, shifted } from '../drawing/geometry.ts';
import { LabelLayer } from '../drawing/label.tsx';
import type { LabelRequest } from '../drawing/label-layout.ts';
import { useLettering } from '../drawing/lettering.tsx';
import { colour, type Tone } from '../drawing/palette.ts';
import { Line, Marker, Rect } from '../drawing/shapes.tsx';
import { type Frame, headingAt } from '../recording/frame.ts';
import { wishYawOf } from '../techniques/hands.ts';
import type { Survey } from './survey.ts';

/** The ring is a circle on the floor, seen from this many radii away and squashed to this share of its width. */
const RING = { distance: 8, squash: 0.64 };
/** The velocity's arrow reaches the ring at the run's top speed, or at this speed if the run is slower. */
const LEAST_TOP_SPEED = 250;
const WISH_LENGTH = 0.8;

interface ArrowsProps {
  frame: Frame;
  /** The way that the picture looks. */
  yaw: number;
  topSpeed: number;
  centre: Point;
  radius: number;
  bounds: Box;
  /** The boxes that the labels must avoid. */
  obstacles: Box[];
}

/**
 * The velocity and the wish direction, lying on the floor. The player's own feet are out of sight, so the arrows
 * start from a ring just ahead, which stays in view whatever the height and the pitch.
 */
export function FloorArrows({ frame, yaw, topSpeed, centre, radius, bounds, obstacles }: ArrowsProps): VNode | null {
  function onFloor(heading: number, along: number, across = 0): Point {
    const [sin, cos] = [Math.sin((heading - yaw) * DEGREE), Math.cos((heading - yaw) * DEGREE)];
    const [ahead, left] = [along * cos - across * sin, along * sin + across * cos];
    const scale = radius / (1 + ahead / RING.distance);
    return shifted(centre, -left * scale, -ahead * scale * RING.squash);
  }

  function arrow(heading: number, length: number, width: number, tone: Tone): VNode {
    const neck = Math.max(0, length - 0.3);
    const wing = Math.min(length, 0.3) / 3 + width;
    const half = [
      [0, width],
      [neck, width],
      [neck, wing],
    ] as const;
    const outline = [
      ...half.map(([along, across]) => onFloor(heading, along, across)),
      onFloor(heading, length),
      ...half.toReversed().map(([along, across]) => onFloor(heading, along, -across)),
    ];
    return (
      <path
        data-arrow={tone}
        d={`${polyline(outline)}z`}
        fill={colour(tone)}
        stroke={colour('card')}
        stroke-width="0.75"
      />
    );
  }

  function label(text: string, heading: number, length: number, tone: Tone, side: 'left' | 'right'): LabelRequest {
    return { text, at: shifted(onFloor(heading, length), 0, -6), tone, gap: 11, side };
  }

  const [heading, wish] = [headingAt(frame), wishYawOf(frame.command)];
  const moving = frame.speed >= 0.5;
  if (!moving && wish === undefined) return null;
  const length = Math.max(0.12, frame.speed / Math.max(LEAST_TOP_SPEED, topSpeed));
  const ring = Array.from({ length: 37 }, (_, step) => onFloor(yaw + 10 * step, 1));
  // The two arrows are often close together, so each is named on its far side from the other.
  const wishOnLeft = wish === undefined || Math.sin((wish - yaw) * DEGREE) >= Math.sin((heading - yaw) * DEGREE) - 1e-6;
  const labels = [
    ...(moving
      ? [label(`velocity ${fixed(frame.speed)}`, heading, length, 'velocity', wishOnLeft ? 'right' : 'left')]
      : []),
    ...(wish === undefined ? [] : [label('wish', wish, WISH_LENGTH, 'wish', wishOnLeft ? 'left' : 'right')]),
  ];
  return (
    <>
      <path
        d={polyline(ring)}
        fill={colour('card')}
        fill-opacity="0.35"
        stroke={colour('muted')}
        stroke-opacity="0.4"
      />
      <Line points={[centre, onFloor(yaw, 1)]} dashed opacity={0.7} />
      {moving && arrow(heading, length, 0.065, 'velocity')}
      {wish !== undefined && arrow(wish, WISH_LENGTH, 0.024, 'wish')}
      <Marker at={centre} size={5} />
      <LabelLayer labels={labels} obstacles={[...obstacles, boxAround(centre, 16)]} bounds={bounds} />
    </>
  );
}

export function Crosshair({ at: [x, y] }: { at: Point }): VNode {
  const d = `M${px(x - 7)} ${px(y)}h14m-7 -7v14`;
  return (
    <>
      <path d={d} stroke={colour('card')} stroke-width="3.5" stroke-opacity="0.7" />
      <path d={d} stroke={colour('ink')} stroke-width="1.5" />
    </>
  );
}

/** How high the feet are above the lowest point of the run. `corner` is the top right one. */
export function HeightGauge({ frame, survey, corner }: { frame: Frame; survey: Survey; corner: Point }): VNode | null {
  const letter = useLettering();
  const [lowest, highest] = survey.feetRange;
  if (highest - lowest < 2) return null;
  const box = { x: corner[0] - 104, y: corner[1], width: 104, height: 44 };
  const [x, top, bottom] = [corner[0] - 12, box.y + 8, box.y + box.height - 8];
  const feet: Point = [x, mix(bottom, top, (frame.feet - lowest) / (highest - lowest))];
  return (
    <>
      <Rect box={box} tone="card" opacity={0.88} radius={9} />
      <Line
        points={[
          [x, bottom],
          [x, top],
        ]}
        width={3}
        opacity={0.3}
      />
      <Marker at={feet} />
      {letter({ text: `${fixed(frame.feet - lowest)} u up`, x: box.x + 9, y: box.y + 19, face: 'number', tone: 'ink' })}
      {letter({ text: frame.onGround ? 'on ground' : 'off ground', x: box.x + 9, y: box.y + 35, tone: 'muted' })}
    </>
  );
}
