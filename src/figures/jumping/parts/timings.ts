import type { Game } from '../../../movement/game.ts';
import { byGame, slider } from '../../params.ts';
import type { Table } from '../../table.ts';
import { tallest } from './attempt.ts';
import { duckjumpAt } from './ledge.ts';

export const PRESS = slider({
  label: 'Duck, from the jump',
  unit: 's',
  min: -0.5,
  max: 0.6,
  step: 0.01,
  default: 0.12,
  tone: 'ducked',
});

export const LEDGE = slider({
  label: 'Height of the ledge',
  unit: 'u',
  min: 40,
  max: 76,
  limits: [19, 110],
  step: 1,
  whole: true,
  default: byGame({ washoi: 50, hl2: 50 }, 60),
});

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

export function reachAt(spans: Span[], press: number): number {
  return spans.findLast(([from]) => from <= press)?.[2] ?? 0;
}

/** Tries every moment of the press in one game. */
export function* timingRow(game: Game, msec: number, longJump: boolean): Generator<number, TimingRow> {
  const spans: Span[] = [];
  for (let step = PRESS.min * 100; step <= PRESS.max * 100; step++) {
    const press = step / 100;
    const open = spans.at(-1);
    const height = tallest(duckjumpAt(game, msec, press, longJump), open?.[2]);
    // Each side of the jump gets a label of its own.
    if (open?.[2] === height && step !== 1) open[1] = press;
    else spans.push([press, press, height]);
    yield (press - PRESS.min) / (PRESS.max - PRESS.min);
  }
  return { name: game.name, spans };
}
