import { range } from 'd3-array';
import type { VNode } from 'preact';
import { BodyAbove, KeyPad, sideTowards, towards, yawTo } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { between, type Point, pointIn, px, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import { Area, Clip, Line, Lines, Marker, Rect } from '../../../drawing/shapes.tsx';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { wishYawOf, wrapAngle } from '../../../techniques/hands.ts';
import type { Layout } from '../../define.ts';

/** A speed that leaves the picture in any direction, and the spacing of the map's grid, both in u/s. */
const [FAR, SQUARE] = [1280, 80];
/** The u/s that fit across the picture's shorter side. */
const SPEEDS_SEEN = 930;

interface TurnedMapProps extends Omit<Layout, 'narrow'> {
  recording: Recording;
  limit: number;
  /** The player's course on the map, which the picture holds still. */
  bearing: number;
}

/** The velocity over the map's axes, with the square that a limit on each axis would make, and the real limit. */
export function TurnedMap({ box, recording, limit, bearing, now }: TurnedMapProps): VNode {
  // The player heads along the picture's longer side.
  const upright = box.height > box.width;
  const course = upright ? 90 : 0;
  const scale = Math.min(box.width, box.height) / SPEEDS_SEEN;
  const centre = upright ? pointIn(box, 0.5, 0.645) : pointIn(box, 0.38, 0.5);
  const east = course - bearing;
  const at = (x: number, y: number): Point => towards(towards(centre, east, x * scale), east + 90, y * scale);
  const { vx, vy, speed } = frameAt(recording, now);
  const { command } = frameAt(recording, Math.max(1, now));
  const wish = east + (wishYawOf(command) ?? 0);
  const [tip, foot] = [at(vx, vy), towards(centre, wish, limit * scale)];
  // A runner's velocity would hide the wish, so the wish is then drawn beside it.
  const aligned = Math.abs(wrapAngle(wish - yawTo(centre, tip))) < 2;
  const aside = (point: Point): Point => towards(point, wish + 90, aligned ? 11 : 0);
  const fence = [towards(foot, wish + 90, FAR), towards(foot, wish - 90, FAR)];
  const square = [at(limit, limit), at(limit, -limit), at(-limit, -limit), at(-limit, limit), at(limit, limit)];
  const rule = (offset: number): Point[][] => [
    [at(offset, -FAR), at(offset, FAR)],
    [at(-FAR, offset), at(FAR, offset)],
  ];
  return (
    <>
      <Clip box={box}>
        <Rect box={box} opacity={0.55} />
        <Lines lines={range(-FAR, FAR, SQUARE).flatMap(rule)} opacity={0.12} />
        <Area
          points={[...fence, ...fence.toReversed().map((end) => towards(end, wish, FAR))]}
          tone="wish"
          opacity={0.1}
        />
        <Area points={square} tone="card" opacity={0.75} />
        <Lines lines={rule(0)} opacity={0.7} />
        <Line points={square} tone="loss" width={2} dashed />
        <Line points={fence} tone="wish" width={2} />
      </Clip>
      <Line points={[centre, at(vx, 0)]} tone="velocity" width={11} opacity={0.3} />
      {vx > limit && <Line points={[at(limit, 0), at(vx, 0)]} tone="gain" width={5} />}
      <Line points={[at(vx, 0), tip]} tone="velocity" dashed />
      <g transform={`rotate(${-east} ${px(centre[0])} ${px(centre[1])})`}>
        <BodyAbove at={centre} size={120 * scale} yaw={command.yaw ?? 0} />
      </g>
      <KeepOff lines={[square, fence, [centre, tip, at(vx, 0), centre], [aside(centre), aside(foot)]]} />
      <Arrow from={aside(centre)} to={aside(foot)} tone="wish" width={3} />
      <Arrow from={centre} to={tip} tone="velocity" width={4} />
      <Marker at={at(vx, 0)} tone="velocity" />
      <KeyPad at={shifted(pointIn(box, 0, 0), 46, 30)} command={command} />
      <Label
        text={`${fixed(speed)} u/s`}
        at={tip}
        side={sideTowards(course + (aligned ? -45 : upright ? 0 : 45))}
        gap={8}
        tone="velocity"
        face="number"
        size={14}
      />
      <Label
        text={`${fixed(vx)} along x`}
        at={at(vx > limit ? (vx + limit) / 2 : vx, 0)}
        side={sideTowards(east - 90)}
        gap={10}
        tone={vx > limit ? 'gain' : 'velocity'}
      />
      <Label
        text="wish"
        at={aside(between(centre, foot, 0.7))}
        side={sideTowards(wish + (wish < course - 1 ? -90 : 90))}
        gap={6}
        tone="wish"
      />
      <Label
        text={`real limit: ${limit}\nalong the wish`}
        at={speed > limit + 40 ? between(foot, tip, 0.6) : towards(foot, wish + 90, 100)}
        side={sideTowards(wish)}
        gap={16}
        tone="wish"
      />
      <Label
        text={`if each axis\nstopped at ${limit}`}
        at={at(-0.52 * limit, -0.52 * limit)}
        side="centre"
        tone="loss"
      />
      <Label text="x axis" at={at(-0.62 * limit, 0)} side="centre" face="plain" crowded="hide" />
      <Label text="y axis" at={at(0, -0.62 * limit)} side="centre" face="plain" crowded="hide" />
      <Handle
        at={at(0, -limit)}
        label="Turn the map"
        across="bearing"
        valuesAt={(point) => ({ bearing: course - 90 - yawTo(centre, point) })}
      />
    </>
  );
}
