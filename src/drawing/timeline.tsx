import { ticks } from 'd3-array';
import type { VNode } from 'preact';
import { type Frame, stanceOf } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import { type Box, boxAround, clamp, inset, px } from './geometry.ts';
import { DragArea } from './handle.tsx';
import { MARGIN } from './headline.tsx';
import { KeepClear, Label } from './label.tsx';
import { colour, type Tone } from './palette.ts';
import { useRegistry } from './registry.ts';
import { Line, Rect } from './shapes.tsx';
import { textWidth } from './text.ts';

/** A row of the timeline. Neighbouring frames with the same text and tone join into one bar. */
export interface Strip {
  name: string;
  /** Whose frames it shows, if not the timeline's own. */
  recording?: Recording;
  cell(frame: Frame): { text: string; tone: Tone } | false | undefined;
}

export function keyStrip(key: 'duck' | 'jump', name = 'key'): Strip {
  return { name, cell: ({ command }) => command[key] && { text: `+${key}`, tone: 'ink' } };
}

/** Both buttons in one row. */
export const KEYS_STRIP: Strip = {
  name: 'keys',
  cell: ({ command: { jump, duck } }) =>
    jump ? { text: '+jump', tone: 'wish' } : duck && { text: '+duck', tone: 'ink' },
};

export const HULL_STRIP: Strip = { name: 'hull', cell: (frame) => ({ text: stanceOf(frame), tone: stanceOf(frame) }) };

export const GROUND_STRIP: Strip = {
  name: 'ground',
  cell: ({ onGround }) => onGround && { text: 'on ground', tone: 'gain' },
};

const ROW = 19;
const BAR = 16;
const TOP = 10;
const AXIS = 32;
const NAMES = 48;

export function timelineHeight(strips: number): number {
  return TOP + strips * ROW + AXIS;
}

/** The x of a frame on a timeline in this box, for scenes that line up with it. */
export function timeAxis(box: Box, lastFrame: number): (frame: number) => number {
  const track = inset(box, { left: MARGIN + NAMES, right: MARGIN });
  return (frame) => track.x + ((frame + 0.5) / (lastFrame + 1)) * track.width;
}

export interface Bar {
  text: string;
  tone: Tone;
  first: number;
  last: number;
}

function barsOf(strip: Strip, recording: Recording): Bar[] {
  const bars: Bar[] = [];
  for (const frame of recording.frames) {
    const cell = strip.cell(frame);
    const open = bars.at(-1);
    if (!cell) continue;
    if (open?.last === frame.index - 1 && open.text === cell.text && open.tone === cell.tone) open.last++;
    else bars.push({ text: cell.text, tone: cell.tone, first: frame.index, last: frame.index });
  }
  return bars;
}

interface TimelineProps {
  box: Box;
  recording: Recording;
  now: number;
  strips: readonly Strip[];
  /** The last frame on the axis, where it should hold still while the recording's length changes. */
  span?: number;
}

const PINNED = { crowded: 'fixed', bare: true } as const;

/** The frames that a timeline spans, where they lie, and the one on show. */
export interface Track {
  box: Box;
  first: number;
  last: number;
  now: number;
  xOf(frame: number): number;
}

export function trackIn(box: Box, first: number, last: number, now: number): Track {
  const fromFirst = timeAxis(box, last - first);
  return { box, first, last, now, xOf: (frame) => fromFirst(frame - first) };
}

/** The frame under an x, which need not be whole. */
export function frameUnder({ first, xOf }: Track, x: number): number {
  return first + (x - xOf(first)) / (xOf(first + 1) - xOf(first));
}

interface StripRowProps {
  track: Track;
  name: string;
  bars: readonly Bar[];
  y: number;
  height?: number;
}

export function StripRow({ track, name, bars, y, height = BAR }: StripRowProps): VNode {
  const { box, xOf } = track;
  const [left, right, playhead] = [xOf(track.first - 0.5), xOf(track.last + 0.5), xOf(track.now)];

  function bar({ text, tone, first, last }: Bar, next: Bar | undefined): VNode {
    const [from, to] = [xOf(first - 0.5), xOf(last + 0.5)];
    const width = textWidth(text, 'bold') + 9;
    const inside = from + width < to;
    // A key's short press is named beside its bar. Anything else would read as the name of the gap.
    const beside = text.startsWith('+') ? xOf((next?.first ?? track.last + 1) - 0.5) : to;
    const [open, close] = inside ? [from, to] : [to, beside];
    // Text steps aside for the playhead. With no room for that, it stays in a bar but is left out beside one.
    const cut = playhead > open && playhead < open + width;
    let start = cut && (!inside || playhead + width < close) ? playhead : open;
    if (cut && beside > to && !inside && first === bars[0]?.first && from - width > left) start = from - width;
    const place = { at: [start, y + height / 2], side: 'right', gap: 5, ...PINNED } as const;
    return (
      <>
        <Rect box={{ x: from, y, width: Math.max(1.5, to - from - 0.5), height }} tone={tone} radius={2.5} />
        {text && start + width < close && <Label text={text} tone={inside ? 'card' : tone} {...place} />}
      </>
    );
  }

  return (
    <g>
      <Label text={name} at={[box.x + MARGIN, y + height / 2]} side="right" gap={0} face="plain" {...PINNED} />
      <Rect box={{ x: left, y, width: right - left, height }} radius={2.5} />
      {bars.map((each, index) => bar(each, bars[index + 1]))}
    </g>
  );
}

/** Frame numbers along the bottom of a timeline, and the playhead. */
export function Ruler({ track: { box, first, last, now, xOf } }: { track: Track }): VNode {
  const axis = box.y + box.height - AXIS + 2;
  const every = (pixels: number): number[] =>
    ticks(first, last, Math.min(last - first, (xOf(last + 1) - xOf(first)) / pixels));
  const caption = `frame ${now}`;
  const pillWidth = textWidth(caption, 'number') + 14;
  const pillX = clamp(xOf(now), box.x + pillWidth / 2 + 4, box.x + box.width - pillWidth / 2 - 4);
  const pill = boxAround([pillX, axis + 15], pillWidth, 18);
  const marks = every(7).map((frame) => `M${px(xOf(frame))} ${axis}v3`);
  return (
    <>
      <path d={marks.join('')} stroke={colour('muted')} opacity="0.45" />
      {every(80).map((frame) => (
        <Label text={`${frame}`} at={[xOf(frame), axis + 15]} side="centre" face="number" crowded="hide" bare />
      ))}
      <Line
        points={[
          [xOf(now), box.y + TOP - 4],
          [xOf(now), axis + 8],
        ]}
        tone="ink"
        width={1.5}
      />
      <Rect box={pill} tone="ink" radius={9} />
      <KeepClear box={pill} />
      <Label text={caption} at={[pillX, axis + 15]} side="centre" face="number" tone="card" {...PINNED} />
    </>
  );
}

/** Strips of what happened on each frame, under a playhead that can be dragged. */
export function Timeline({ box, recording, now, strips, span = recording.frames.length - 1 }: TimelineProps): VNode {
  useRegistry().timeline = box;
  const track = trackIn({ ...box, height: timelineHeight(strips.length) }, 0, span, now);
  return (
    <g>
      {strips.map((strip, row) => (
        <StripRow
          track={track}
          name={strip.name}
          bars={barsOf(strip, strip.recording ?? recording)}
          y={box.y + TOP + row * ROW}
        />
      ))}
      <KeepClear box={inset(box, { top: TOP, bottom: AXIS })} />
      <Ruler track={track} />
      <DragArea box={box} cursor="ew-resize" valuesAt={([x]) => ({ frame: frameUnder(track, x) })} />
    </g>
  );
}
