import { extent } from 'd3-array';
import type { VNode } from 'preact';
import { BodyAbove, FloorGrid, KeyPad, sideTowards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { contains, DEGREE, type Point, pointIn, type Range, shifted } from '../../../drawing/geometry.ts';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import { Area, Clip, Line, Lines, Marker } from '../../../drawing/shapes.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { topView } from '../../../drawing/view.ts';
import { type Frame, headingAt } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { wishYawOf } from '../../../techniques/hands.ts';
import type { Layout } from '../../define.ts';
import { Ray } from './ray.tsx';

/** In game units: the length of a line of sight, and the room that the arrows need round the player. */
const [SIGHT, ROOM] = [36, 26];
const FRAMES_PER_SPOKE = 3;
/** Under this many degrees, an arrow along the fan's rim would show the run and not the turn. */
const LEAST_SWING = 20;

interface SwingProps extends Omit<Layout, 'narrow'> {
  recording: Recording;
  takeOff: Frame;
  /** Degrees that the view turns on the ground. */
  swing: number;
}

/** The run-up from close above, with a fan of the player's lines of sight. The camera follows the flight. */
export function Swing({ box, recording, takeOff, swing, now }: SwingProps): VNode {
  // The picture is turned so that the run-up lies along the box's longest line.
  const turn = (box.width > box.height ? -3 : -66) - Math.atan2(takeOff.y, takeOff.x) / DEGREE;
  const [cos, sin] = [Math.cos(turn * DEGREE), Math.sin(turn * DEGREE)];
  const viewOf = ({ index }: Frame): number => turn + (frameAt(recording, Math.max(1, index)).command.yaw ?? 0);
  const placeOf = (frame: Frame, ahead = 0): Point => [
    frame.x * cos - frame.y * sin + ahead * Math.cos(viewOf(frame) * DEGREE),
    frame.x * sin + frame.y * cos + ahead * Math.sin(viewOf(frame) * DEGREE),
  ];
  const [start, current] = [frameAt(recording, 0), frameAt(recording, now)];
  const runUp = recording.frames.slice(0, takeOff.index + 1);
  const shown = runUp.flatMap((frame) => [placeOf(frame), placeOf(frame, SIGHT)]);

  function span(axis: 0 | 1): Range {
    const [low = 0, high = 0] = extent(shown, (point) => point[axis]);
    const flown = now > takeOff.index ? placeOf(current)[axis] - placeOf(takeOff)[axis] : 0;
    const spare = Math.max(0, (axis === 0 ? 150 : 60) - (high - low)) / 2;
    return [low - spare - 0.6 * ROOM + flown, high + spare + ROOM + flown];
  }

  const view = topView(box, { across: span(0), up: span(1) });
  const at = (frame: Frame, ahead = 0): Point => view.at(...placeOf(frame, ahead));
  const past = runUp.slice(0, now + 1);
  const spokes = past.filter(({ index }) => (takeOff.index - index) % FRAMES_PER_SPOKE === 0);
  const rim = past.map((frame) => at(frame, SIGHT));
  const size = 2 * recording.body.halfWidth * view.scale;
  const { command } = frameAt(recording, Math.max(1, now));
  const turns = swing >= LEAST_SWING;
  const middle = frameAt(recording, Math.round(0.55 * takeOff.index));
  return (
    <>
      <Clip box={box}>
        <FloorGrid view={view} />
        <Area points={[...past.map((frame) => at(frame)), ...rim.toReversed()]} tone="standing" opacity={0.1} />
        <Lines lines={spokes.map((frame) => [at(frame), at(frame, SIGHT)])} tone="standing" opacity={0.55} />
        <KeepOff lines={[rim]} />
        {turns && <Line points={rim} tone="standing" width={2.5} />}
        {turns && rim.length > 3 && (
          <Arrow from={rim.at(-3) as Point} to={rim.at(-1) as Point} tone="standing" width={4} />
        )}
        {[start, middle].map(
          (frame) =>
            frame.index < now &&
            Math.hypot(frame.x - takeOff.x, frame.y - takeOff.y) > ROOM && (
              <BodyAbove at={at(frame)} size={size} yaw={viewOf(frame)} ghost />
            ),
        )}
        <Trail
          frames={recording.frames}
          at={at}
          now={now}
          tone={({ index }) => (index <= takeOff.index ? 'gain' : 'ink')}
        />
        <BodyAbove at={at(current)} size={size} yaw={viewOf(current)} />
        <Marker at={at(takeOff)} tone="gain" size={9} />
      </Clip>
      <Ray
        from={at(current)}
        yaw={turn + (wishYawOf(command) ?? 0)}
        length={ROOM * view.scale}
        tone="wish"
        text="wish"
      />
      <Ray
        from={at(current)}
        yaw={turn + headingAt(current)}
        length={0.1 * current.speed * view.scale}
        tone="velocity"
        text={`${fixed(current.speed)} u/s`}
        side="above-right"
      />
      {contains(box, at(start), -size) && <Label text="start" at={at(start)} gap={size / 2 + 2} tone="standing" />}
      {contains(box, at(takeOff), -size) && (
        <Label
          text="jump"
          at={at(takeOff)}
          side={sideTowards(turn + headingAt(takeOff) + 110)}
          gap={size / 2 + 2}
          tone="gain"
        />
      )}
      {now >= middle.index && contains(box, at(middle, SIGHT), -8) && (
        <Label
          text={swing < 0.5 ? 'view holds still' : `view swings ${fixed(swing)}°`}
          at={at(middle, SIGHT)}
          side={sideTowards(viewOf(middle) - 65)}
          gap={14}
          tone="standing"
          size={14}
        />
      )}
      <KeyPad at={shifted(pointIn(box, 1, 0), -44, 30)} command={command} />
    </>
  );
}
