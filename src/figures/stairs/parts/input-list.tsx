import { sum } from 'd3-array';
import type { VNode } from 'preact';
import { type Box, clamp } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Rect } from '../../../drawing/shapes.tsx';
import { textWidth } from '../../../drawing/text.ts';
import type { Climb, Tap } from '../../../techniques/stairs.ts';
import { TAP_TONES, tapAt } from './taps.ts';

const ROW = 21;
/** Each column's name, and where it starts as a share of the width. */
const COLUMNS = { tap: 0.02, press: 0.14, 'hold duck': 0.33, steps: 0.61 };

export function cellsOf({ press, end, airDuck, gained, kind }: Tap, number: number): string[] {
  const held = airDuck ? [...new Set([press.index + 2, end.index])].join('–') : 'no';
  return [`${number}`, `${press.index}`, held, kind === 'colliding' ? kind : `+${gained} ${kind}`];
}

/** The most taps that get a row each. A longer climb is listed as running text. */
const MOST_ROWS = 6;
const [SHORT_ROW, SPACE] = [15, 12];
/** About how many pixels of running text fill a line. */
const LINE_PIXELS = 220;

function framesOf(tap: Tap): string {
  const [, press, held] = cellsOf(tap, 0);
  return tap.airDuck ? `${press}, ${held}` : `${press}`;
}

export function listHeight({ taps }: Climb): number {
  if (taps.length <= MOST_ROWS) return (taps.length + 1) * ROW;
  return (Math.ceil(sum(taps, (tap) => textWidth(framesOf(tap), 'number') + SPACE) / LINE_PIXELS) + 2) * SHORT_ROW;
}

const PINNED = { side: 'right', gap: 0, crowded: 'fixed', bare: true } as const;

interface ListProps {
  box: Box;
  climb: Climb;
  now: number;
}

/** For a climb with too many taps for a row each: only their frames, as running text. */
function ShortList({ box, climb, now }: ListProps): VNode {
  const [left, right] = [box.x + 5, box.x + box.width];
  const room = Math.floor(box.height / SHORT_ROW) - 1;
  let [x, line] = [left, 0];
  const entries = climb.taps.map((tap) => {
    const text = framesOf(tap);
    const width = textWidth(text, 'number');
    if (x + width > right) [x, line] = [left, line + 1];
    x += width + SPACE;
    return { tap, text, x: x - width - SPACE, line };
  });
  // The very longest lists scroll with the frame on show.
  const current = entries.find(({ tap }) => tap === tapAt(climb, now));
  const first = clamp((current?.line ?? 0) - (room >> 1), 0, Math.max(0, line + 1 - room));
  const shown = entries.filter((entry) => entry.line >= first && entry.line < first + room);
  const part = shown.length < entries.length ? `${shown.length} of ` : '';
  return (
    <g>
      <Label
        text={`Frames with duck down, for ${part}${entries.length} taps:`}
        at={[left, box.y + SHORT_ROW / 2]}
        face="plain"
        {...PINNED}
      />
      {shown.map((entry) => (
        <Label
          text={entry.text}
          at={[entry.x, box.y + (entry.line - first + 1.5) * SHORT_ROW]}
          face="number"
          tone={entry === current ? 'in-duck' : 'ink'}
          {...PINNED}
        />
      ))}
    </g>
  );
}

/** The frames on which duck is down, a row for each tap. */
export function InputList({ box, climb, now }: ListProps): VNode | null {
  const { taps } = climb;
  if (taps.length === 0) return null;
  if (taps.length > MOST_ROWS) return <ShortList box={box} climb={climb} now={now} />;
  const current = taps.indexOf(tapAt(climb, now) as Tap);
  const row = (cells: string[], place: number, tone?: Tone): VNode[] =>
    Object.values(COLUMNS).map((share, column) => (
      <Label
        text={cells[column] ?? ''}
        at={[box.x + share * box.width, box.y + (place + 0.5) * ROW]}
        face={tone ? 'number' : 'plain'}
        tone={tone ? (column === 3 ? tone : 'ink') : 'muted'}
        {...PINNED}
      />
    ));
  return (
    <g>
      <Rect box={{ ...box, y: box.y + (current + 1) * ROW, height: ROW }} radius={4} />
      {row(Object.keys(COLUMNS), 0)}
      {taps.map((tap, place) => row(cellsOf(tap, place + 1), place + 1, TAP_TONES[tap.kind]))}
    </g>
  );
}
