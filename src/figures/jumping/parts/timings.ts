import type { Game } from '../../../movement/game.ts';
import type { Table } from '../../table.ts';
import { tallest } from './attempt.ts';
import { duckjumpAt } from './ledge.ts';

export const PRESSES = { min: -0.5, max: 0.6, step: 0.01 };

/** A stretch of press times that all reach the same ledge. */
export type Span = [from: number, to: number, tallest: number];

export interface TimingRow {
  name: string;
  spans: Span[];
}

export function timingTable(rows: TimingRow[]): Table {
  return {
    columns: ['game', 'earliest press', 'latest press', 'tallest ledge'],
    rows: rows.flatMap(({ name, spans }) => spans.map((span) => [name, ...span])),
  };
}

/** Tries every moment of the press in every game, at its usual frame rate. */
export function* timingRows(games: readonly Game[], longJump: boolean): Generator<number, TimingRow[]> {
  const rows: TimingRow[] = [];
  for (const game of games) {
    const spans: Span[] = [];
    for (let step = PRESSES.min * 100; step <= PRESSES.max * 100; step++) {
      const press = step / 100;
      const open = spans.at(-1);
      const height = tallest(duckjumpAt(game, game.frame.usualMsec, press, longJump), open?.[2]);
      // Each side of the jump gets a label of its own.
      if (open?.[2] === height && step !== 1) open[1] = press;
      else spans.push([press, press, height]);
      yield rows.length / games.length;
    }
    rows.push({ name: game.name, spans });
  }
  return rows;
}
