import { GAMES } from './games/index.ts';
import { type Replay, replay } from './replay.ts';
import type { Run } from './run.ts';

export type { Body, CommonSettings, Game, GameFacts, Player, Simulation } from './game.ts';
export { cs16, fallDamage, halfLife } from './games/goldsrc/index.ts';
export { cpm, vq3 } from './games/quake3/index.ts';
export { source } from './games/source/index.ts';
export type { Brush, Command, GameId, Run, Settings, Setup, Start } from './run.ts';
export { GAMES, type Replay, replay };

/** Replays a run in the game that it names. */
export function simulate(run: Run): Replay {
  const game = GAMES.find(({ id }) => id === run.game);
  if (!game) throw new Error(`Unknown game "${run.game}".`);
  return replay(game, run);
}
