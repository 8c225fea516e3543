import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { brief } from '../drawing/format.ts';
import { type Evaluation, runsOverTime } from '../figures/evaluate.tsx';
import type { Table } from '../figures/table.ts';
import { tableOf } from '../figures/table.ts';
import { toCsv } from '../runs/csv.ts';
import { writeRun } from '../runs/write-run.ts';
import { download } from './download.ts';
import type { LiveFigure } from './hooks/use-figure.ts';

/** A longer table is shown in pages, so that it does not slow the sliders down. The CSV is always whole. */
const PAGE_ROWS = 200;

export function csvOf({ columns, rows }: Table): Blob {
  return new Blob([toCsv(columns, rows)], { type: 'text/csv' });
}

function runFileOf({ outcome }: Evaluation): Blob {
  return new Blob([writeRun(outcome.recording.run)], { type: 'application/json' });
}

/** Finds the row of a frame. Most tables have a row for every frame, and need no search. */
function rowOf({ rows }: Table, now: number): number {
  return rows[now]?.[0] === now && rows[now - 1]?.[0] !== now ? now : rows.findIndex(([frame]) => frame === now);
}

/** The numbers behind the picture, which are also its text alternative. */
export function FrameTable({ live }: { live: Pick<LiveFigure, 'evaluation' | 'now'> }): VNode {
  const { evaluation, now } = live;
  const table = useMemo(() => tableOf(evaluation), [evaluation]);
  const followsFrame = runsOverTime(evaluation) && table.columns[0] === 'frame';
  const currentRow = followsFrame ? rowOf(table, now) : -1;
  const [turnedTo, setTurnedTo] = useState<{ page: number; at: number }>();
  const lastPage = Math.ceil(table.rows.length / PAGE_ROWS) - 1;
  const page = Math.min(
    lastPage,
    turnedTo?.at === now ? turnedTo.page : Math.floor(Math.max(0, currentRow) / PAGE_ROWS),
  );
  const first = page * PAGE_ROWS;

  const rows = useMemo(
    () =>
      table.rows.slice(first, first + PAGE_ROWS).map((row) => (
        <tr>
          {row.map((cell) => (
            <td>{typeof cell === 'number' ? brief(cell, 3) : cell}</td>
          ))}
        </tr>
      )),
    [table, first],
  );

  // The current row is marked in the DOM directly, so that playback does not redraw every row on every frame.
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const row = scroller.current?.querySelector('tbody')?.rows[currentRow - first];
    if (!row || !scroller.current) return undefined;
    row.setAttribute('aria-current', 'true');
    scroller.current.scrollTop = row.offsetTop - scroller.current.clientHeight / 2;
    return () => row.removeAttribute('aria-current');
  }, [currentRow, first]);

  const turn = (label: string, to: number): VNode => (
    <button type="button" disabled={to < 0 || to > lastPage} onClick={() => setTurnedTo({ page: to, at: now })}>
      {label}
    </button>
  );

  return (
    <div class="frame-table">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={scroller} tabIndex={0} aria-label={`Frame table: ${evaluation.figure.title}`}>
        <table>
          <thead>
            <tr>
              {table.columns.map((column) => (
                <th scope="col">{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      </section>
      <p>
        <span>Lengths are in units, and speeds in units a second.</span>
        {lastPage > 0 && turn('Earlier rows', page - 1)}
        {lastPage > 0 && turn('Later rows', page + 1)}
        <button type="button" onClick={() => download(`${evaluation.figure.id}.csv`, csvOf(table))}>
          Download CSV
        </button>
        <button type="button" onClick={() => download(`${evaluation.figure.id}.json`, runFileOf(evaluation))}>
          Download run file
        </button>
      </p>
    </div>
  );
}
