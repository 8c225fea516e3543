import type { Game } from '../game.ts';
import type { Brush, Command, Run, Start, Triple } from '../run.ts';

export function box(mins: Triple, maxs: Triple, fields: Partial<Brush> = {}): Brush {
  return { box: [mins, maxs], ...fields };
}

/** Level ground with its surface at z = 0. */
export const FLOOR = box([-65536, -65536, -64], [65536, 65536, 0]);

/** The height of the origin of a player who stands on `FLOOR`. */
function restHeight({ restGap, body }: Game): number {
  return restGap - body.standing.bottom;
}

export type Placing = Partial<Pick<Run, 'world' | 'settings'> & Start>;

/** A run that starts at rest on `FLOOR`, unless the placing says otherwise. */
export function runOf(game: Game, commands: Command[], { world = [FLOOR], settings, ...start }: Placing = {}): Run {
  const run: Run = {
    version: 1,
    game: game.id,
    world,
    start: { origin: [0, 0, restHeight(game)], ...start },
    commands,
  };
  return settings ? { ...run, settings } : run;
}
