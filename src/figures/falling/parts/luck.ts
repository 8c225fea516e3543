import { least, range } from 'd3-array';
import type { Range } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import type { Command, Setup } from '../../../movement/run.ts';
import { FLOOR } from '../../../techniques/course.ts';
import { fpsOf } from '../../frame-rate.ts';
import { type Choice, choice } from '../../params.ts';
import type { Table } from '../../table.ts';
import { LOWEST_DROP } from './falls.ts';

/** Whole drops that work, from one height to another. */
export type Run = [first: number, last: number];

/** The choice of frame rate, which must be named `fps`. Its value is the frame's length. */
export function frameRates(lengths: readonly number[], usual: number): Choice<number> {
  const options = lengths.map((msec) => ({ key: fpsOf(msec), label: fpsOf(msec), value: msec }));
  return {
    ...choice({ label: 'Frames a second', follows: 'msec', options: {} }),
    options,
    default: fpsOf(usual),
    // These games round a frame down to whole milliseconds, so a limit of 60 runs at 62.
    keyFor: (text) => options.find(({ value }) => value === Math.floor(1000 / Number(text)))?.key ?? text,
  };
}

/** A fall, and the thin layer in which one of its frames has to end. */
export interface Descent {
  drop: number;
  /** The highest ledge that `feet` goes far enough for. */
  highest: number;
  /** The height of the feet after each frame, with no floor to stop them. */
  feet: readonly number[];
  window: Range;
}

/** The whole drops from which a frame ends in the window. A fall is the same from any height, so one serves for all. */
export function luckyRuns({ drop, highest, feet, window: [low, high] }: Descent): Run[] {
  const runs: Run[] = [];
  for (const height of feet) {
    const first = Math.max(LOWEST_DROP, Math.floor(drop - height + low) + 1);
    const last = Math.min(highest, Math.floor(drop - height + high));
    if (first > last) continue;
    const open = runs.at(-1);
    if (open && first <= open[1] + 1) open[1] = last;
    else runs.push([first, last]);
  }
  return runs;
}

/** Whether a frame of this very fall ends in the window. */
export function isLucky({ feet, window: [low, high] }: Descent): boolean {
  return feet.some((height) => height > low && height <= high);
}

export function luckTable(runs: readonly Run[]): Table {
  return { columns: ['drop that works'], rows: dropsIn(runs).map((drop) => [drop]) };
}

export function dropsIn(runs: readonly Run[]): number[] {
  return runs.flatMap(([first, last]) => range(first, last + 1));
}

/** A sentence that names the nearest drop that works, for one that does not. */
export function nearestInWords(runs: readonly Run[], drop: number): string {
  const nearest = least(dropsIn(runs), (height) => Math.abs(height - drop));
  return nearest === undefined ? '' : ` Try ${nearest}.`;
}

/** How far past the floor a fall is followed. */
const OVERSHOOT = 48;

/** How far the player has fallen after each frame, with the floor taken away. */
export function fallenBy(game: Game, setup: Setup, command: Command, drop: number): number[] {
  const sim = game.start({ ...setup, world: setup.world.filter((brush) => brush !== FLOOR) });
  const { origin } = sim.player;
  const top = origin.z;
  const fallen = [0];
  while (top - origin.z < drop + OVERSHOOT) {
    sim.step(command);
    fallen.push(top - origin.z);
  }
  return fallen;
}
