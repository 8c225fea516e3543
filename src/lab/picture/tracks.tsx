import { nice } from 'd3-array';
import type { VNode } from 'preact';
import { type Box, boxBetween, clamp, type Range } from '../../drawing/geometry.ts';
import { DragArea } from '../../drawing/handle.tsx';
import { KeepClear } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { type Bar, frameUnder, Ruler, StripRow, timelineHeight, trackIn } from '../../drawing/timeline.tsx';
import { indexAlongside } from '../../recording/alongside.ts';
import type { Recording } from '../../recording/recording.ts';
import { wrapAngle } from '../../techniques/hands.ts';
import { EXTRA_KEYS, type Key, keysOf } from '../edit/keys.ts';
import { FLAGS } from '../replay/flags.ts';
import { buckets, extent, stretches } from '../replay/thin.ts';
import { KeyTool, Selection, SelectTool, YawTool } from '../tools/track-tools.tsx';
import { CHARTS } from './charts.ts';
import { type Curve, Lane } from './lane.tsx';
import type { Look } from './look.ts';
import { OVERLAY_TONE, type Subject } from './subject.ts';

type Row = Key | 'yaw' | 'chart' | 'hull' | 'ground';

export function isInEveryGame(row: Row): boolean {
  return !EXTRA_KEYS.some((key) => key === row);
}

/** The start has no command, so it shows the view of the first frame. */
function yawOf(recording: Recording): (frame: number) => number {
  return (frame) => recording.commandOn(frame || Math.min(1, recording.last)).yaw ?? 0;
}

/** The editor has a row for every key, to paint in. A finished picture has only the rows that say something. */
export function rowsOf(
  { replays: [{ recording, flags }], span, look }: Pick<Subject, 'replays' | 'span' | 'look'>,
  editing: boolean,
): Row[] {
  const occurs = (flag: number): boolean => editing || stretches(flags, [span], flag).length > 0;
  const turns = (): boolean => new Set(extent(yawOf(recording), span)).size > 1;
  const rows: (Row | false)[] = [
    look.chart !== 'none' && 'chart',
    occurs(FLAGS.ducked | FLAGS['in-duck']) && 'hull',
    'ground',
    ...keysOf(recording.game).filter((key) => occurs(FLAGS[key])),
    (editing || turns()) && 'yaw',
  ];
  return rows.filter((row) => row !== false);
}

const GAP = 3;
const TOP = 10;

function heightOf(row: Row, narrow: boolean): number {
  if (row === 'chart' || row === 'yaw') return row === 'chart' ? 60 : 48;
  // On a phone, a key's row must be tall enough for a finger.
  return narrow && row !== 'hull' && row !== 'ground' ? 21 : 16;
}

export function tracksHeight(rows: readonly Row[], narrow: boolean): number {
  return rows.reduce((height, row) => height + heightOf(row, narrow) + GAP, timelineHeight(0));
}

function rangeOf(curves: Curve[], { span }: Subject, least: Range): Range {
  const ends = [...least, ...curves.flatMap(({ read }) => extent(read, span))];
  return nice(Math.min(...ends), Math.max(...ends), 5);
}

function curvesOf(chart: Exclude<Look['chart'], 'none'>, { recording, overlay }: Subject): Curve[] {
  const { column } = CHARTS[chart];
  const own: Curve = { read: recording.column(column), tone: 'velocity' };
  if (!overlay) return [own];
  const [read, alongside] = [overlay.column(column), indexAlongside(overlay, recording)];
  return [own, { read: (frame) => read(alongside(frame)), tone: OVERLAY_TONE }];
}

interface TracksProps {
  box: Box;
  subject: Subject;
  rows: readonly Row[];
  narrow: boolean;
  editing: boolean;
}

/** The timeline: what came of the run, and under it the input. */
export function Tracks({ box, subject, rows, narrow, editing }: TracksProps): VNode {
  const { recording, replays, span, now, look } = subject;
  const track = trackIn(box, ...span, now);
  const [left, right] = [track.xOf(span[0] - 0.5), track.xOf(span[1] + 0.5)];
  const parts = buckets(span, (right - left) / 2);
  const bars = (flag: keyof typeof FLAGS, text: string, tone: Tone): Bar[] =>
    stretches(replays[0].flags, parts, FLAGS[flag]).map((stretch) => ({ ...stretch, text, tone }));

  function barsOf(row: Key | 'hull' | 'ground'): Bar[] {
    if (row === 'hull') return (['standing', 'in-duck', 'ducked'] as const).flatMap((hull) => bars(hull, hull, hull));
    return row === 'ground'
      ? bars(row, 'on ground', 'gain')
      : bars(row, '', row === 'fire' ? 'loss' : row === 'jump' || row === 'duck' ? 'ink' : 'muted');
  }

  function lane(row: Row, area: Box): VNode | null {
    if (row === 'yaw') {
      const yaw = yawOf(recording);
      // Wrapping would turn a yaw of 180 into −180, and draw a half turn as a leap across the row.
      const read = (frame: number): number => (yaw(frame) === 180 ? 180 : wrapAngle(yaw(frame)));
      const curves: Curve[] = [{ read, tone: 'ink' }];
      return (
        <>
          <Lane
            track={track}
            box={area}
            name="yaw"
            unit="°"
            range={editing ? [-180, 180] : rangeOf(curves, subject, [0, 5])}
            curves={curves}
          />
          <YawTool track={track} box={area} />
        </>
      );
    }
    if (row === 'chart') {
      if (look.chart === 'none') return null;
      const curves = curvesOf(look.chart, subject);
      const { column, unit } = CHARTS[look.chart];
      const start = curves[0]?.read(span[0]) ?? 0;
      const range = rangeOf(curves, subject, [start, start + 5]);
      return (
        <>
          <Lane track={track} box={area} name={column} unit={unit} range={range} curves={curves} />
          <SelectTool track={track} box={area} />
        </>
      );
    }
    return (
      <>
        <StripRow track={track} name={row} bars={barsOf(row)} y={area.y} height={area.height} />
        <KeepClear box={area} />
        {row === 'hull' || row === 'ground' ? (
          <SelectTool track={track} box={area} />
        ) : (
          <KeyTool track={track} box={area} name={row} />
        )}
      </>
    );
  }

  let y = box.y + TOP;
  const lanes = rows.map((row) => {
    const area = boxBetween([left, y], [right, y + heightOf(row, narrow)]);
    y += area.height + GAP;
    return <g key={row}>{lane(row, area)}</g>;
  });
  return (
    <>
      {lanes}
      <Selection track={track} top={box.y + TOP - GAP} bottom={y} />
      <Ruler track={track} />
      <DragArea
        box={boxBetween([box.x, y], [box.x + box.width, box.y + box.height])}
        cursor="ew-resize"
        valuesAt={([x]) => ({ frame: clamp(frameUnder(track, x), ...span) })}
      />
    </>
  );
}
