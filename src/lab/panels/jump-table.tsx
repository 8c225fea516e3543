import type { ComponentChild, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { fixed, signed } from '../../drawing/format.ts';
import { clamp } from '../../drawing/geometry.ts';
import { strafingOf } from '../../techniques/jump-stats.ts';
import type { Strafing } from '../../techniques/strafe-table.ts';
import type { Editor } from '../editor.ts';
import { type Jump, jumpIn, jumpSpans } from '../replay/jumps.ts';

/** A long run lists this many jumps round the playhead. */
const MOST_ROWS = 50;
const JUMP_COLUMNS = [
  'Jump',
  'Frames',
  'Distance',
  'Prestrafe',
  'Max',
  'Gain',
  'Strafes',
  'Sync',
  'Height',
  'Lands at',
];
const STRAFE_COLUMNS = ['Strafe', 'Key', 'Frames', 'Gain', 'Loss', 'Sync'];

function percent(share: number): string {
  return `${fixed(100 * share)}%`;
}

function cellsOf({ flight, distance, prestrafe, maxSpeed, gain, strafes, sync, rise }: Jump): string[] {
  return [
    `${flight.takeOff.index}–${flight.landing.index}`,
    ...[distance, prestrafe, maxSpeed, gain].map((value) => fixed(value, 1)),
    String(strafes),
    strafes > 0 ? percent(sync) : '–',
    fixed(flight.height, 1),
    rise ? signed(rise, 1) : 'level',
  ];
}

function strafeCells({ key, frames, gain, loss, sync }: Strafing['strafes'][number], index: number): ComponentChild[] {
  return [index + 1, key, frames, fixed(gain, 1), fixed(loss, 1), percent(sync)];
}

interface TableProps {
  name: string;
  caption: string;
  columns: readonly string[];
  rows: ComponentChild[][];
  current?: number;
}

function Table({ name, caption, columns, rows, current }: TableProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section aria-label={name} tabIndex={0}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr aria-current={row === current || undefined}>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Each jump of the run, and the strafes of the one at the playhead. */
export function JumpTable({ editor: { recording, now, set } }: { editor: Editor }): VNode {
  const spans = useMemo(() => jumpSpans(recording), [recording]);
  const current = Math.max(
    0,
    spans.findLastIndex(([takeOff]) => takeOff <= now),
  );
  const first = clamp(current - MOST_ROWS / 2, 0, Math.max(0, spans.length - MOST_ROWS));
  const jumps = useMemo(
    () => spans.slice(first, first + MOST_ROWS).map((span) => jumpIn(recording, span)),
    [spans, first],
  );
  const shown = jumps[current - first];
  const strafes = useMemo(() => (shown ? strafingOf(recording, shown.flight).strafes : []), [shown]);
  if (!shown) return <p class="jumps">No jump both begins and ends in this run.</p>;
  const rows = jumps.map((jump, index) => [
    <button
      type="button"
      aria-label={`Show jump ${first + index + 1}`}
      onClick={() => set({ frame: jump.flight.takeOff.index })}
    >
      {first + index + 1}
    </button>,
    ...cellsOf(jump),
  ]);
  const some = spans.length > MOST_ROWS ? `${MOST_ROWS} of ${spans.length} jumps, round the playhead. ` : '';
  const caption = `${some}Distance includes the hull’s width, as on a KZ server.`;
  return (
    <div class="jumps">
      <Table name="Jumps" caption={caption} columns={JUMP_COLUMNS} rows={rows} current={current - first} />
      {strafes.length > 0 && (
        <Table
          name="Strafes"
          caption={`The strafes of jump ${current + 1}`}
          columns={STRAFE_COLUMNS}
          rows={strafes.map(strafeCells)}
        />
      )}
    </div>
  );
}
