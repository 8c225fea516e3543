import { expect, it } from 'vitest';
import { FLAG, NUMBER, oneOf } from './check/field.ts';
import { COLUMNS, commandTable } from './command-table.ts';
import { cs16, simulate } from './index.ts';
import { Input } from './input.ts';
import { Playback, replay } from './replay.ts';
import { runOf } from './testing/runs.ts';

const RUN = runOf(cs16, [
  { msec: 10, frames: 5, forward: 400 },
  { msec: 10, frames: 0, duck: true },
  { msec: 10, jump: true },
]);

it('gives a row for each frame, and none for a command of no frames', () => {
  const { frames, data } = replay(cs16, RUN);
  expect([frames, data.length]).toEqual([6, 6 * cs16.columns.length]);
});

it('plays the same rows in instalments', () => {
  const playback = new Playback(cs16, RUN);
  const piece = new Float64Array(4 * cs16.columns.length);
  const pieces = [1, 2, 3].map(() => [...piece.subarray(0, playback.fill(piece) * cs16.columns.length)]);
  expect(pieces.flat()).toEqual([...replay(cs16, RUN).data]);
  expect(pieces[2]).toEqual([]);
});

it('plays the same rows from a run that is too long for the table of commands', () => {
  const idle = Array(commandTable.room).fill({ msec: 10, frames: 0 });
  expect(simulate({ ...RUN, commands: [...idle, ...RUN.commands] })).toEqual(simulate(RUN));
});

it.each(COLUMNS)('reads %s from the table as it does from a command', (name) => {
  const [fromTable, fromCommand] = [new Input(), new Input()];
  const kindOf = (column) => (column === 'fire' ? 'fire' : typeof fromTable[column]);
  const fields = COLUMNS.map((column) => ({ number: NUMBER, boolean: FLAG, fire: oneOf(['grenade']) })[kindOf(column)]);
  const command = { msec: 10, [name]: { number: 7, boolean: true, fire: 'grenade' }[kindOf(name)] };
  fromCommand.read(command);
  expect(commandTable.write(0, command, fields)).toBe(fromCommand.frames);
  commandTable.read(0, fromTable);
  expect(fromTable).toEqual(fromCommand);
});
