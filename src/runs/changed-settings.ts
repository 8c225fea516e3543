import { GAMES } from '../movement/games/index.ts';
import type { Run, Settings } from '../movement/run.ts';
import { classOf } from '../movement/settings.ts';

/** The value that each setting has if the run does not name it. In a game with classes, the top speed is the class's. */
export function defaultsFor({ game: id, settings }: Pick<Run, 'game' | 'settings'>): Settings {
  const game = GAMES.find((each) => each.id === id);
  const chosen = game && classOf(game, settings);
  return { ...game?.defaults, ...(chosen && { maxSpeed: chosen.maxSpeed }) };
}

/** A run's settings without those that restate its game's defaults, which would otherwise follow it into another game. */
export function changedSettings(run: Pick<Run, 'game' | 'settings'>): Settings {
  const defaults = defaultsFor(run);
  return Object.fromEntries(Object.entries(run.settings ?? {}).filter(([name, value]) => value !== defaults[name]));
}
