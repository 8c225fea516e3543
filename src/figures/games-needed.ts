import type { Game } from '../movement/game.ts';
import { type AnyDefinition, gamesOffered } from './define.ts';
import { gameOf, type Settings } from './state.ts';

/** The games that a figure runs with these settings. */
export function gamesNeeded({ params, games = [], comparesWith = [] }: AnyDefinition, settings: Settings): Game[] {
  return [...games, ...comparesWith, ...(params['game'] ? [gameOf(params, settings)] : [])];
}

/** The games that its sweep may run. One that does not use the game switch compares all that the switch offers. */
export function gamesSwept(figure: AnyDefinition, settings: Settings): Game[] {
  const compared = figure.sweep?.uses.includes('game') ? [] : (gamesOffered(figure) as Game[]);
  return [...gamesNeeded(figure, settings), ...compared];
}

export async function loadGames(games: Game[]): Promise<void> {
  await Promise.all(games.map(({ mechanics }) => mechanics.load()));
}
