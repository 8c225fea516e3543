import { range } from 'd3-array';
import type { Game } from '../../../movement/game.ts';
import type { Command, Setup } from '../../../movement/run.ts';
import { FLOOR } from '../../../techniques/course.ts';
import { fpsOf } from '../../frame-rate.ts';
import { type Choice, choice } from '../../params.ts';
import { LOWEST_DROP } from './falls.ts';

/** By frame length, the whole drops that work, as runs from one height to another. */
export type Luck = Record<number, Run[]>;
export type Run = [first: number, last: number];

/** Belongs under the name `fps`. Its value is the frame length. */
export function frameRates(lengths: readonly number[], usual: number): Choice<number> {
  const options = lengths.map((msec) => ({ key: fpsOf(msec), label: fpsOf(msec), value: msec }));
  return { ...choice({ label: 'Frames a second', options: {} }), options, default: fpsOf(usual) };
}

export function* sweepLuck(
  lengths: readonly number[],
  highest: number,
  works: (drop: number, msec: number) => boolean,
): Generator<number, Luck> {
  const luck: Luck = {};
  for (const [done, msec] of lengths.entries()) {
    const runs: Run[] = [];
    for (let drop = LOWEST_DROP; drop <= highest; drop++) {
      if (drop % 20 === 0) yield (done + drop / highest) / lengths.length;
      if (!works(drop, msec)) continue;
      const open = runs.at(-1);
      if (open?.[1] === drop - 1) open[1] = drop;
      else runs.push([drop, drop]);
    }
    luck[msec] = runs;
  }
  return luck;
}

export function dropsIn(runs: readonly Run[]): number[] {
  return runs.flatMap(([first, last]) => range(first, last + 1));
}

/** How far past the floor a fall is followed, which covers the higher ledges shown beside it. */
const OVERSHOOT = 48;

/** How far the player has fallen after each frame, with the floor taken away. It is the same from any height. */
export function fallenBy(game: Game, setup: Setup, command: Command, drop: number): number[] {
  const sim = game.start({ ...setup, world: setup.world.filter((brush) => brush !== FLOOR) });
  const { origin } = sim.player;
  const top = origin.z;
  const fallen = [0];
  sim.hold(command);
  while (top - origin.z < drop + OVERSHOOT) {
    sim.advance();
    fallen.push(top - origin.z);
  }
  return fallen;
}
