import { stock } from '../my-game/my-game.ts';
import { enteredMouse, myGame } from '../my-game/stored.ts';
import { type Card, cardFor } from './card.ts';
import type { Recipe } from './recipe.ts';

/** Works the recipe out for the reader, and writes it into the box that Recipe.astro has built. */
export async function showRecipe(box: HTMLElement, recipe: Recipe): Promise<void> {
  const mine = myGame() ?? stock(recipe.usual);
  let card: Card;
  try {
    card = cardFor(recipe, mine, enteredMouse());
  } catch (error) {
    // Advice for a game that lacks the trick runs nothing, so mechanics are fetched only once they are missed.
    if (mine.game.mechanics.module) throw error;
    await mine.game.mechanics.load();
    return showRecipe(box, recipe);
  }

  const { heading, text, mouse, console: lines = [], absent = false } = card;
  for (const [part, words] of Object.entries({ heading, text, mouse, console: lines.join('\n') })) {
    box.querySelector(`[data-part=${part}]`)?.replaceChildren(...(words ? [words] : []));
  }
  const practise = box.querySelector<HTMLAnchorElement>('[data-part=practise]');
  if (practise) practise.hidden = absent;
}
