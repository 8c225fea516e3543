import type { Game } from '../movement/game.ts';
import type { Mouse, MyGame } from '../my-game/my-game.ts';

/** What to do with your hands, in one game. */
export interface Advice {
  /** Two sentences, with numbers from the core. Where the trick does not exist in that game, they say so. */
  text: string;
  /** Lines to type in that game's console, if any help. */
  console?: readonly string[];
  /** The trick does not exist in that game, so the reader is not sent to practise it. */
  absent?: boolean;
}

/** The advice that opens an article. It lies in `src/recipes/articles/<article>.ts`. */
export interface Recipe {
  /** The game that it is worked out for until the reader chooses one. */
  usual: Game;
  /** It may run `mine.game`, and no other. It must be true for any game and settings. */
  advise(mine: MyGame, mouse: Mouse): Advice;
}
