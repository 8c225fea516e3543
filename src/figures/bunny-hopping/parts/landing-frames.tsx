import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset, type Point, pointIn, splitRows } from '../../../drawing/geometry.ts';
import { DragArea, Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import { Area, Marker, Rect } from '../../../drawing/shapes.tsx';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { meetsFriction } from './landings.ts';

interface LandingFramesProps {
  box: Box;
  recording: Recording;
  /** The frame on which a perfect hop jumps. */
  due: number;
  late: number;
  /** Where the scene above shows a frame. */
  placeOf(frame: Frame): Point;
  now: number;
}

/** The first frame shown, counted from the one that is due. */
const FIRST = -5;
/** A row is this many pixels high, and a bar must be this wide to hold its speed. */
const [ROW, NUMBER_WIDTH] = [18, 26];

/** The last frame shown, counted likewise. */
export function lastShown(late: number): number {
  return Math.max(14, late + 2);
}

/** One landing, magnified: a bar of speed for each frame, with what friction has taken in red, over the jump key. */
export function LandingFrames({ box, recording, due, late, placeOf, now }: LandingFramesProps): VNode {
  const [bars, rows] = splitRows(inset(box, { left: 58, right: 10, top: 26, bottom: 24 }), -ROW - 2, 4);
  const last = lastShown(late);
  const frames = recording.frames.slice(due + FIRST, due + last + 1);
  const fastest = Math.max(...frames.map(({ speed }) => speed));
  const chart = chartIn(bars, [FIRST - 0.5, last + 0.5], [0, fastest]);
  const xOf = (offset: number): number => chart.at(offset, 0)[0];
  const cell = (from: number, top: number, bottom: number, to = from): Box =>
    boxBetween([xOf(from - 0.5) + 1, top], [xOf(to + 0.5) - 1, bottom]);
  const roomy = bars.width / frames.length > NUMBER_WIDTH;
  const [floor, keyRow] = [bars.y + bars.height, rows.y];
  const ends = [FIRST, last].map((offset) => placeOf(frameAt(recording, due + offset)));
  const held = frames.filter(({ command }) => command.jump).map(({ index }) => index - due);
  const name = { side: 'left', gap: 6, face: 'plain', crowded: 'fixed', bare: true } as const;
  const number = { face: 'number', crowded: 'hide', bare: true } as const;

  function column(frame: Frame): VNode {
    const offset = frame.index - due;
    const top = chart.at(0, frame.speed)[1];
    const slowed = meetsFriction(recording, frame);
    return (
      <>
        <Rect box={cell(offset, top, floor)} tone="velocity" opacity={frame.index === now ? 0.55 : 0.25} />
        {offset >= 0 && top > bars.y && (
          <Rect box={cell(offset, bars.y, top)} tone="loss" opacity={slowed ? 0.75 : 0.13} />
        )}
        <Rect box={cell(offset, keyRow, keyRow + ROW)} radius={2.5} />
        {(roomy || offset === FIRST + 1 || offset === last - 1) && (
          <Label text={fixed(frame.speed)} at={[xOf(offset), floor]} gap={3} tone="ink" {...number} />
        )}
        {offset % (roomy ? 2 : 4) === 0 && (
          <Label text={fixed(offset)} at={[xOf(offset), keyRow + ROW]} side="below" gap={7} {...number} />
        )}
      </>
    );
  }

  return (
    <>
      <Area points={[...ends, pointIn(bars, 1, 0), pointIn(bars, 0, 0)]} opacity={0.09} />
      <Label
        text={`the frame to jump on${meetsFriction(recording, frameAt(recording, due)) ? ', missed' : ''}`}
        at={[xOf(0), bars.y - 6]}
        gap={1}
        tone="gain"
      />
      {frames.map(column)}
      <rect {...cell(0, bars.y - 3, keyRow + ROW + 3)} rx="3" stroke={colour('gain')} stroke-width="2" />
      {held.length > 0 && (
        <Rect box={cell(Math.min(...held), keyRow, keyRow + ROW, Math.max(...held))} tone="wish" radius={2.5} />
      )}
      {roomy && Math.max(...held) - late > 2 && (
        <Label
          text="key down"
          at={[xOf(late), keyRow + ROW / 2]}
          side="right"
          gap={20}
          tone="card"
          crowded="fixed"
          bare
        />
      )}
      <Label text="speed" at={[bars.x, floor - 11]} {...name} />
      <Label text="jump" at={[bars.x, keyRow + ROW / 2]} {...name} />
      <Label text="late" at={[bars.x, keyRow + ROW + 15]} {...name} />
      {now >= due + FIRST && now <= due + last && <Marker at={chart.at(now - due, frameAt(recording, now).speed)} />}
      <DragArea box={bars} cursor="ew-resize" valuesAt={(point) => ({ frame: due + chart.worldAt(point)[0] })} />
      <Handle
        at={[xOf(late), keyRow + ROW / 2]}
        label="Moment of the press"
        tone="ink"
        across="late"
        valuesAt={(point) => ({ late: chart.worldAt(point)[0] })}
      />
    </>
  );
}
