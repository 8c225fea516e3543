import { type Mouse, type MyGame, rateInWords, USUAL_MOUSE } from '../my-game/my-game.ts';
import type { Advice, Recipe } from './recipe.ts';

/** All that the box at the top of an article says. */
export interface Card extends Advice {
  heading: string;
  /** The mouse that its centimetres are for, if it has any. */
  mouse: string;
}

/** It throws if the advice runs a game whose mechanics have not been loaded. */
export function cardFor(recipe: Recipe, mine: MyGame, entered: Partial<Mouse>): Card {
  const { game, name, msec } = mine;
  const mouse = { ...USUAL_MOUSE, ...entered };
  const advice = recipe.advise(mine, mouse);
  const rate = rateInWords(game, msec);
  return {
    ...advice,
    heading: name.includes(rate) ? `For ${name}` : `For ${name}, at ${rate}`,
    mouse: /\d\scm\b/.test(advice.text) ? `Sensitivity ${mouse.sensitivity} at ${mouse.dpi} DPI` : '',
  };
}
