import { extent } from 'd3-array';
import type { VNode } from 'preact';
import { BodyAbove, FloorGrid, KeyPad, sideTowards } from '../../../drawing/above.tsx';
import { fixed } from '../../../drawing/format.ts';
import { contains, DEGREE, type Point, pointIn, type Range, shifted } from '../../../drawing/geometry.ts';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import { Clip, Marker } from '../../../drawing/shapes.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { topView } from '../../../drawing/view.ts';
import { type Frame, headingAt } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { wishYawOf } from '../../../techniques/hands.ts';
import type { Layout } from '../../define.ts';
import { Ray } from './ray.tsx';

/** In game units: the room that a gaze needs ahead of the player, and that the arrows need round them. */
const [SIGHT, ROOM] = [26, 26];

interface SwingProps extends Omit<Layout, 'narrow'> {
  recording: Recording;
  takeOff: Frame;
}

/** The run-up from close above, with the speed at points along it. The camera follows the flight. */
export function Swing({ box, recording, takeOff, now }: SwingProps): VNode {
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
  const at = (frame: Frame): Point => view.at(...placeOf(frame));
  const size = 2 * recording.body.halfWidth * view.scale;
  const { command } = frameAt(recording, Math.max(1, now));
  const middle = frameAt(recording, Math.round(0.55 * takeOff.index));
  return (
    <>
      <Clip box={box}>
        <FloorGrid view={view} />
        <KeepOff lines={[recording.frames.filter(({ index }) => index % 4 === 0).map(at)]} />
        {[start, middle].map(
          (frame) =>
            frame.index < now &&
            Math.hypot(frame.x - takeOff.x, frame.y - takeOff.y) > ROOM && (
              <>
                <BodyAbove at={at(frame)} size={size} yaw={viewOf(frame)} ghost />
                {frame === middle && contains(box, at(frame)) && (
                  <Label
                    text={`${fixed(frame.speed)} u/s`}
                    at={at(frame)}
                    side={box.width > box.height ? 'above' : 'right'}
                    gap={size / 2 + 2}
                    tone="gain"
                    crowded="hide"
                  />
                )}
              </>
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
        text="keys push"
      />
      <Ray
        from={at(current)}
        yaw={turn + headingAt(current)}
        length={0.1 * current.speed * view.scale}
        tone="velocity"
        text={`${fixed(current.speed)} u/s`}
        side={sideTowards(turn + headingAt(current) - 70)}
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
      <KeyPad at={shifted(pointIn(box, 1, 0), -44, 30)} command={command} />
    </>
  );
}
