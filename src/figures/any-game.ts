import type { Game } from '../movement/game.ts';
import { GAMES } from '../movement/games/index.ts';
import type { GameId } from '../movement/run.ts';
import { type Choice, gameSwitch } from './params.ts';

/** A switch for every game, always in the same order. */
export function anyGame(start: GameId = 'half-life'): Choice<Game> {
  return { ...gameSwitch(...GAMES), default: start };
}
