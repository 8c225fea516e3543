import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { type Box, clamp } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { textWidth } from '../../../drawing/text.ts';
import type { Climb, Tap } from '../../../techniques/stairs.ts';
import { tapAt } from './taps.ts';

const [ROW, SPACE] = [17, 16];
/** The lines of taps that may take room from the scene. A longer list scrolls with the frame on show. */
const MOST_LINES = 8;

/** The frame of a tap's press, and those of its air duck. */
export function framesOf({ press, end, airDuck }: Tap): string {
  return airDuck ? `${press.index}, ${[...new Set([press.index + 2, end.index])].join('–')}` : `${press.index}`;
}

interface Entry {
  tap: Tap;
  text: string;
  indent: number;
  line: number;
}

/** Sets the taps as running text. */
function entriesOf({ taps }: Climb, width: number): Entry[] {
  let [next, line] = [0, 0];
  return taps.map((tap) => {
    const text = framesOf(tap);
    const length = textWidth(text, 'number');
    if (next + length > width) [next, line] = [0, line + 1];
    const indent = next;
    next += length + SPACE;
    return { tap, text, indent, line };
  });
}

const linesIn = (entries: Entry[]): number => (entries.at(-1)?.line ?? -1) + 1;

export function listHeight(climb: Climb, width: number): number {
  return (1 + Math.min(MOST_LINES, linesIn(entriesOf(climb, width)))) * ROW + 4;
}

interface ListProps {
  box: Box;
  climb: Climb;
  now: number;
  /** The units from the toes to the first riser at the start. */
  runUp: number;
}

/** Where to start, and the frames on which duck is down. */
export function InputList({ box, climb, now, runUp }: ListProps): VNode {
  const entries = entriesOf(climb, box.width);
  const current = entries.find(({ tap }) => tap === tapAt(climb, now));
  const first = clamp((current?.line ?? 0) - MOST_LINES / 2, 0, Math.max(0, linesIn(entries) - MOST_LINES));
  const shown = entries.filter(({ line }) => line >= first && line < first + MOST_LINES);
  const part = shown.length < entries.length ? ` (${shown.length} of ${entries.length})` : '';
  const [long, short] =
    entries.length > 0 ? [` Hold duck on these frames${part}:`, ` Duck on frames${part}:`] : ['', ''];
  const pinned = { side: 'right', gap: 0, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Label
        text={`Start with your toes ${brief(runUp)} u before the first riser.${long}`}
        short={`Toes ${brief(runUp)} u from the stairs.${short}`}
        room={box.width}
        at={[box.x, box.y + ROW / 2]}
        face="plain"
        {...pinned}
      />
      {shown.map((entry) => (
        <Label
          text={entry.text}
          at={[box.x + entry.indent, box.y + (entry.line - first + 1.5) * ROW]}
          face="number"
          tone={entry === current ? 'ducked' : 'ink'}
          {...pinned}
        />
      ))}
    </>
  );
}
