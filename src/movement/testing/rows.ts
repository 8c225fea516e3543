import { type Command, type Game, replay } from '../index.ts';
import { runOf, type Scene } from './scenes.ts';

export type Row = Record<string, number | undefined>;

/** Each frame of a scene, by column name. */
export function rowsOf(game: Game, commands: Command[], scene?: Scene): Row[] {
  const { columns, frames, data } = replay(game, runOf(game, commands, scene));
  return Array.from({ length: frames }, (_, row) =>
    Object.fromEntries(columns.map((column, index) => [column, data[row * columns.length + index]])),
  );
}

export function lastRow(game: Game, commands: Command[], scene?: Scene): Row | undefined {
  return rowsOf(game, commands, scene).at(-1);
}
