import type { VNode } from 'preact';
import { brief, fixed } from '../drawing/format.ts';
import { type Box, boxAround, type Point, px, shifted } from '../drawing/geometry.ts';
import { useLettering } from '../drawing/lettering.tsx';
import { colour } from '../drawing/palette.ts';
import { Line, Lines, Rect } from '../drawing/shapes.tsx';
import { centimetresFor, type Mouse } from '../my-game/my-game.ts';
import { frameByTime, type Recording } from '../recording/recording.ts';
import { wrapAngle } from '../techniques/hands.ts';
import type { Gaze } from './gaze.ts';
import { toneOfButton } from './keyboard.tsx';
import { NOTCH_SECONDS, notchesOf } from './presses.ts';
import { surveyOf } from './survey.ts';

export const MAT = { width: 164, height: 92 };
const BODY = { width: 24, height: 38 };
/** How far the mouse can travel on the mat, in pixels, and how far it goes for a degree in a run that turns little. */
const TRAVEL = { across: 124, down: 16, perDegree: 1.3 };
const STREAK_SECONDS = 0.16;
/** A real mouse reports in whole counts, so its speed over a single frame is too jumpy to read. */
const SPEED_SECONDS = 0.04;

/** How fast the view turns, in degrees a second, over the last few frames. */
export function turnRate(recording: Recording, now: number): number {
  const { yaws, pitches } = surveyOf(recording);
  const time = recording.column('time');
  // Frame 0 has no view angles, so the turn is measured from frame 1 at the earliest.
  const first = Math.max(1, Math.min(now - 1, frameByTime(recording, Math.max(0, time(now) - SPEED_SECONDS))));
  const change = (angles: Float64Array, index: number): number =>
    (angles[index] as number) - (angles[index - 1] as number);
  let degrees = 0;
  for (let index = first + 1; index <= now; index++) degrees += Math.hypot(change(yaws, index), change(pitches, index));
  return degrees > 0 && time(now) > time(first) ? degrees / (time(now) - time(first)) : 0;
}

/** The run's whole sweep fits on the mat. Past a full turn, the mouse is lifted back to the other edge. */
function placing(recording: Recording, middle: Point): (yaw: number, pitch: number) => Point {
  const { yawRange, pitchRange } = surveyOf(recording);
  const across = Math.min(TRAVEL.perDegree, TRAVEL.across / Math.min(360, yawRange[1] - yawRange[0]));
  const down = Math.min(across, TRAVEL.down / (pitchRange[1] - pitchRange[0]));
  const [midYaw, midPitch] = [(yawRange[0] + yawRange[1]) / 2, (pitchRange[0] + pitchRange[1]) / 2];
  return (yaw, pitch) => shifted(middle, -wrapAngle(yaw - midYaw) * across, (pitch - midPitch) * down);
}

function streakOf(recording: Recording, now: number, at: (yaw: number, pitch: number) => Point): Point[] {
  const { yaws, pitches } = surveyOf(recording);
  const first = frameByTime(recording, Math.max(0, recording.column('time')(now) - STREAK_SECONDS));
  const points: Point[] = [];
  for (let index = now; index >= first; index--) {
    const point = at(yaws[index] as number, pitches[index] as number);
    const lifted = Math.abs(point[0] - (points.at(-1) ?? point)[0]) > 0.9 * TRAVEL.across;
    if (lifted) break;
    points.push(point);
  }
  return points;
}

/** The wheel lights up at each notch, and a tick for the notch slides down the back of the mouse. */
function Wheel({ recording, now, at }: { recording: Recording; now: number; at: Point }): VNode {
  const notches = notchesOf(recording, now);
  const latest = notches.findLast(({ age }) => age < 0.1);
  const ticks = notches.map(({ age, button }) => {
    const middle = shifted(at, 0, (15 * age) / NOTCH_SECONDS);
    const opacity = Number((1 - age / NOTCH_SECONDS).toFixed(2));
    return (
      <Line
        points={[shifted(middle, -6, 0), shifted(middle, 6, 0)]}
        tone={toneOfButton(button)}
        width={1.25}
        opacity={opacity}
      />
    );
  });
  return (
    <g data-notches={notches.length}>
      <Rect
        box={boxAround(shifted(at, 0, -10), latest ? 7 : 4, latest ? 13 : 9)}
        tone={latest ? toneOfButton(latest.button) : 'muted'}
        radius={2.5}
      />
      {ticks}
    </g>
  );
}

interface MatProps {
  recording: Recording;
  now: number;
  gaze: Gaze;
  mouse: Mouse;
  box: Box;
}

/** The speed depends on the mouse's settings, so the mat always names them. */
export function MouseMat({ recording, now, gaze, mouse, box }: MatProps): VNode {
  const letter = useLettering();
  const middle = box.x + box.width / 2;
  const at = placing(recording, [middle, box.y + 31]);
  const place = at(gaze.yaw, gaze.pitch);
  const body = boxAround(place, BODY.width, BODY.height);
  const speed = centimetresFor(turnRate(recording, now), mouse);
  const scrolled = notchesOf(recording, now).at(-1)?.button;
  const line = { x: box.x + 10, y: box.y + box.height - 22 };
  const settings = `sens ${brief(mouse.sensitivity, 3)} at ${brief(mouse.dpi, 0)} dpi`;
  return (
    <g data-mat>
      <Rect box={box} tone="card" opacity={0.88} radius={9} />
      <Lines lines={[streakOf(recording, now, at)]} tone="wish" width={9} opacity={0.4} />
      <rect
        x={px(body.x)}
        y={px(body.y)}
        width={body.width}
        height={body.height}
        rx="11"
        fill={colour('card')}
        stroke={colour('ink')}
        stroke-width="1.5"
      />
      <Wheel recording={recording} now={now} at={place} />
      {letter({
        ...line,
        text: `${fixed(speed, speed > 0 && speed < 9.95 ? 1 : 0)} cm/s`,
        face: 'number',
        size: 13,
        tone: 'ink',
      })}
      {scrolled &&
        letter({
          ...line,
          x: box.x + box.width - 10,
          align: 1,
          text: 'wheel',
          face: 'bold',
          tone: toneOfButton(scrolled),
        })}
      {letter({ ...line, y: line.y + 15, text: settings, tone: 'muted' })}
    </g>
  );
}
