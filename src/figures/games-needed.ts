import type { Game } from '../movement/game.ts';
import type { AnyDefinition } from './define.ts';
import { gameOf, type Settings } from './state.ts';

/** The games that a figure runs with these settings. */
export function gamesNeeded({ params, games = [], comparesWith = [] }: AnyDefinition, settings: Settings): Game[] {
  return [...games, ...comparesWith, ...(params['game'] ? [gameOf(params, settings)] : [])];
}

export async function loadGames(figure: AnyDefinition, settings: Settings): Promise<void> {
  await Promise.all(gamesNeeded(figure, settings).map(({ mechanics }) => mechanics.load()));
}
