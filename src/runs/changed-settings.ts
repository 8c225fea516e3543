import { GAMES } from '../movement/games/index.ts';
import type { Run, Settings } from '../movement/run.ts';

/** A run's settings without those that restate its game's defaults, which would otherwise follow it into another game. */
export function changedSettings({ game, settings = {} }: Pick<Run, 'game' | 'settings'>): Settings {
  const defaults = GAMES.find(({ id }) => id === game)?.defaults;
  return Object.fromEntries(Object.entries(settings).filter(([name, value]) => value !== defaults?.[name]));
}
