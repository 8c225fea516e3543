import type { Cell, Table } from '../../figures/table.ts';
import type { Command } from '../../movement/run.ts';
import { frameAlongside } from '../../recording/alongside.ts';
import { lazyList } from '../../recording/lazy-list.ts';
import type { Recording } from '../../recording/recording.ts';
import { frameAt } from '../../recording/recording.ts';

const FIELDS = ['msec', 'forward', 'side', 'up', 'yaw', 'pitch', 'jump', 'duck', 'use'];
const COMPARED = ['speed', 'feet', 'x', 'y', 'z'] as const;

/** The table has each frame's whole command, its result, and the overlay's result at the same moment. */
export function runTable(recording: Recording, overlay: Recording | undefined, overlayName = ''): Table {
  const fields = [...new Set([...FIELDS, ...recording.game.buttons])] as (keyof Command)[];
  const compared = overlay ? COMPARED.map((name) => `${overlayName} ${name}`) : [];
  const columns = recording.game.columns.map((name) => recording.column(name));
  function row(index: number): Cell[] {
    const frame = frameAt(recording, index);
    const { time, command, speed, feet } = frame;
    const result = columns.map((read) => read(index));
    const other = overlay && frameAlongside(overlay, frame);
    const input = fields.map((name) => (command[name] === true ? 1 : command[name] || 0));
    return [index, time, ...input, speed, feet, ...result, ...(other ? COMPARED.map((name) => other[name]) : [])];
  }
  return {
    columns: ['frame', 'time', ...fields, 'speed', 'feet', ...recording.game.columns, ...compared],
    rows: lazyList(recording.last + 1, row),
  };
}
