import type { VNode } from 'preact';
import { type Box, clamp } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Rect } from '../../../drawing/shapes.tsx';
import type { Climb, Tap } from '../../../techniques/stairs.ts';
import { TAP_TONES, tapAt } from './taps.ts';

const ROW = 21;
/** Each column's name, and where it starts as a share of the width. */
const COLUMNS = { tap: 0.02, press: 0.14, 'hold duck': 0.33, steps: 0.61 };

function cellsOf({ press, end, airDuck, gained, kind }: Tap, number: number): string[] {
  const held = airDuck ? [...new Set([press.index + 2, end.index])].join('–') : 'no';
  return [`${number}`, `${press.index}`, held, kind === 'colliding' ? kind : `+${gained} ${kind}`];
}

/** The frames on which duck is down, a row for each tap. A long list scrolls with the frame on show. */
export function InputList({ box, climb, now }: { box: Box; climb: Climb; now: number }): VNode {
  const { taps } = climb;
  const current = taps.indexOf(tapAt(climb, now) as Tap);
  const room = Math.floor(box.height / ROW) - 1;
  const first = clamp(current - Math.floor(room / 2), 0, Math.max(0, taps.length - room));
  const row = (cells: string[], place: number, tone?: Tone): VNode[] =>
    Object.values(COLUMNS).map((share, column) => (
      <Label
        text={cells[column] ?? ''}
        at={[box.x + share * box.width, box.y + (place + 0.5) * ROW]}
        side="right"
        gap={0}
        face={tone ? 'number' : 'plain'}
        tone={tone ? (column === 3 ? tone : 'ink') : 'muted'}
        crowded="fixed"
        bare
      />
    ));
  return (
    <g>
      {current >= 0 && <Rect box={{ ...box, y: box.y + (current - first + 1) * ROW, height: ROW }} radius={4} />}
      {row(Object.keys(COLUMNS), 0)}
      {taps
        .slice(first, first + room)
        .map((tap, place) => row(cellsOf(tap, first + place + 1), place + 1, TAP_TONES[tap.kind]))}
    </g>
  );
}
