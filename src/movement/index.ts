import { checkFields, checkRun, playChecked } from './check/check-run.ts';
import { GAMES } from './games/index.ts';
import { type Replay, replay } from './replay.ts';
import type { Run } from './run.ts';

export { RunError } from './check/run-error.ts';
export type { Body, CommonSettings, Game, GameFacts, Player, Simulation } from './game.ts';
export { cs16, fallDamage, halfLife } from './games/goldsrc/index.ts';
export { cpm, vq3 } from './games/quake3/index.ts';
export { source } from './games/source/index.ts';
export { isTelefragged, washoi } from './games/washoi/index.ts';
export type { Brush, Command, GameId, Run, Settings, Setup, Start } from './run.ts';
export { checkRun, GAMES, type Replay, replay };

/** Replays a run in the game that it names. Throws a `RunError` if the run is malformed or past a limit. */
export function simulate(run: Run): Replay {
  const checked = checkFields(run);
  const { game, frames } = checked;
  const data = new Float64Array(frames * game.columns.length);
  playChecked(checked, data);
  return { columns: game.columns, frames, data };
}
