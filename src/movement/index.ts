import { checkFields, checkRun, playChecked } from './check/check-run.ts';
import { commandTable } from './command-table.ts';
import { type Replay, replay } from './replay.ts';
import type { Run } from './run.ts';

export { RunError } from './check/run-error.ts';
export type { Body, CommonSettings, GameFacts } from './facts.ts';
export { fallDamage, hasFallDamage } from './fall-damage.ts';
export type { Game, Player, Push, Simulation } from './game.ts';
export { cpm, cs16, csgo, GAMES, halfLife, hl2, source, tf2, vq3, washoi } from './games/index.ts';
export { isTelefragged } from './games/washoi/triggers.ts';
export type { Brush, Command, GameId, Run, Settings, Setup, Start } from './run.ts';
export { Trace } from './world/trace.ts';
export type { World } from './world/world.ts';
export { checkRun, type Replay, replay };

/** Replays a run in the game that it names. Throws a `RunError` if the run is malformed or past a limit. */
export function simulate(run: Run): Replay {
  const checked = checkFields(run);
  const { game, frames } = checked;
  const data = new Float64Array(frames * game.columns.length);
  playChecked(checked, data, run.commands.length <= commandTable.room ? commandTable : undefined);
  return { columns: game.columns, frames, data };
}
