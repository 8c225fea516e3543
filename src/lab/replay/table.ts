import type { Cell, Table } from '../../figures/table.ts';
import { DIALECTS } from '../../movement/check/dialects.ts';
import type { Command } from '../../movement/run.ts';
import { lazyList } from '../../recording/lazy-list.ts';
import { frameAt } from '../../recording/recording.ts';
import type { Tape } from './tape.ts';

const FIELDS = ['msec', 'forward', 'side', 'up', 'yaw', 'pitch', 'jump', 'duck', 'use'];
const COMPARED = ['speed', 'feet', 'x', 'y', 'z'] as const;

/** Each frame's whole command beside its result, and beside the overlay's. */
export function runTable(tape: Tape, overlay: Tape | undefined): Table {
  const fields = [...new Set([...FIELDS, ...Object.keys(DIALECTS[tape.game.id].command ?? {})])] as (keyof Command)[];
  const compared = overlay ? COMPARED.map((name) => `${overlay.game.id} ${name}`) : [];
  function row(index: number): Cell[] {
    const { time, command, speed, feet, row: result } = frameAt(tape, index);
    const other = overlay && frameAt(overlay, index);
    const input = fields.map((name) => (command[name] === true ? 1 : command[name] || 0));
    return [index, time, ...input, speed, feet, ...result, ...(other ? COMPARED.map((name) => other[name]) : [])];
  }
  return {
    columns: ['frame', 'time', ...fields, 'speed', 'feet', ...tape.columns, ...compared],
    rows: lazyList(tape.last + 1, row),
  };
}
