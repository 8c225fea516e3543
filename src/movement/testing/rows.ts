import { type Command, type Game, replay } from '../index.ts';
import { type Placing, runOf } from './runs.ts';

export type Row = Record<string, number | undefined>;

/** Plays the commands, and gives each frame's values by column name. */
export function rowsOf(game: Game, commands: Command[], placing?: Placing): Row[] {
  const { columns, frames, data } = replay(game, runOf(game, commands, placing));
  return Array.from({ length: frames }, (_, row) =>
    Object.fromEntries(columns.map((column, index) => [column, data[row * columns.length + index]])),
  );
}

/** How far the feet rise above their resting place, in a game whose origin is at the feet. */
export function riseOf(game: Game, commands: Command[], placing?: Placing): number {
  return Math.max(...rowsOf(game, commands, placing).map(({ z = NaN }) => z)) - game.restGap;
}

export function lastRow(game: Game, commands: Command[], placing?: Placing): Row | undefined {
  return rowsOf(game, commands, placing).at(-1);
}
