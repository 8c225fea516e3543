import type { VNode } from 'preact';
import { KeyPad } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import {
  type Box,
  boxBetween,
  clamp,
  DEGREE,
  type Point,
  pointIn,
  px,
  shifted,
  splitRows,
} from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { oblique, Runway, RunwayPlayer } from '../../../drawing/runway.tsx';
import { Clip, Dots, Line, Lines, Rect } from '../../../drawing/shapes.tsx';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { wishYawOf } from '../../../techniques/hands.ts';
import { Mouse } from './mouse.tsx';

/** A lane's width, and the spacing of the lines across the track, in game units. */
const [LANE, STRIPE] = [124, 64];
/** The track and a jump above it take this much of the picture, in game units. */
const TRACK_HEIGHT = 220;
const [HANDS_HEIGHT, WISH_LENGTH] = [58, 44];
/** The speed that fills a speed bar. */
const FASTEST = 800;

type Camera = (x: number, y: number, z?: number) => Point;

interface RunnerProps {
  recording: Recording;
  now: number;
  at: Camera;
  scale: number;
  tone: Tone;
}

/** A hopping player, the track that their shadow has drawn, and the way that their keys push. */
function Runner({ recording, now, at, scale, tone }: RunnerProps): VNode {
  const frame = frameAt(recording, now);
  const past = recording.frames.slice(0, now + 1).filter(({ x, y }) => at(x, y)[0] > -20);
  const shadow = at(frame.x, frame.y);
  const wish = (wishYawOf(frameAt(recording, Math.max(1, now)).command) ?? 0) * DEGREE;
  const wishTip = oblique(shadow, scale, WISH_LENGTH * Math.cos(wish), WISH_LENGTH * Math.sin(wish));
  return (
    <>
      <Lines lines={past.map(({ x, y, feet }) => [at(x, y), at(x, y, feet)])} tone={tone} opacity={0.22} />
      <Line points={past.map(({ x, y }) => at(x, y))} tone={tone} width={px(3 * scale)} />
      <Dots points={past.map(({ x, y, feet }) => at(x, y, feet))} tone={tone} size={1.2 + scale} opacity={0.55} />
      <Arrow from={shadow} to={wishTip} tone="wish" width={3} />
      <RunwayPlayer over={shadow} scale={scale} recording={recording} frame={frame} tone={tone} />
      <Label text="push" at={wishTip} side="right" gap={7} tone="wish" bare />
    </>
  );
}

interface HandsProps extends Pick<RunnerProps, 'recording' | 'now' | 'tone'> {
  box: Box;
  name: string;
}

/** Who this is, what their hands are doing, and how fast they go. */
function Hands({ box, recording, now, tone, name }: HandsProps): VNode {
  const { command } = frameAt(recording, Math.max(1, now));
  const left: Point = [box.x + MARGIN, box.y + box.height / 2];
  const pad = shifted(left, Math.min(290, 0.78 * box.width), 0);
  const { speed } = frameAt(recording, now);
  const barWidth = box.x + box.width - MARGIN - pad[0] - 76;
  const bar = (upTo: number): Box => ({
    x: pad[0] + 76,
    y: pad[1] - 7,
    width: (barWidth * upTo) / FASTEST,
    height: 14,
  });
  const text = { side: 'right', gap: 0, tone, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Label text={name} at={shifted(left, 0, -14)} size={13} {...text} />
      <Label text={`${fixed(speed)} u/s`} at={shifted(left, 0, 11)} face="number" size={22} {...text} />
      <KeyPad at={shifted(left, Math.min(175, 0.49 * box.width), 0)} command={command} />
      <Rect box={boxBetween(shifted(pad, -50, -22), shifted(pad, 50, 22))} radius={6} />
      {barWidth > 0 && (
        <>
          <Rect box={bar(FASTEST)} radius={7} />
          <Rect box={bar(Math.min(FASTEST, speed))} tone={tone} radius={7} />
        </>
      )}
      <Mouse at={shifted(pad, clamp(-0.75 * (command.yaw ?? 0), -37, 37), 0)} />
    </>
  );
}

type Racer = Pick<HandsProps, 'recording' | 'name' | 'tone'>;

interface RaceProps {
  box: Box;
  now: number;
  far: Racer;
  near: Racer;
}

/** Two players hopping down a track, with a camera that keeps both in sight. */
export function Race({ box, now, far, near }: RaceProps): VNode {
  const [upper, rest] = splitRows(box, HANDS_HEIGHT);
  const [track, lower] = splitRows(rest, -HANDS_HEIGHT);
  const [one, other] = [frameAt(far.recording, now).x, frameAt(near.recording, now).x];
  const scale = track.height / TRACK_HEIGHT;
  // A lead too long for the picture squeezes the track, and leaves the players their size.
  const along = Math.min(scale, (box.width - 170 * scale) / Math.max(1, Math.abs(one - other)));
  const centre = (one + other) / 2 + 10;
  const [middleX, middleY] = pointIn(track, 0.5, 0.63);
  const at: Camera = (x, y, z = 0) => oblique([middleX + (x - centre) * along, middleY], scale, 0, y, z);
  const reach = (box.width / 2 + 60) / along;
  return (
    <>
      <Clip box={box}>
        <Runway at={at} across={[centre - reach, centre + reach]} lane={LANE} stripe={STRIPE} />
        <Runner {...far} now={now} scale={scale} at={(x, y, z) => at(x, y + LANE / 2, z)} />
        <Runner {...near} now={now} scale={scale} at={(x, y, z) => at(x, y - LANE / 2, z)} />
      </Clip>
      <Hands {...far} box={upper} now={now} />
      <Hands {...near} box={lower} now={now} />
    </>
  );
}
