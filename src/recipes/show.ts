import { stock } from '../my-game/my-game.ts';
import { enteredMouse, myGame } from '../my-game/stored.ts';
import { cardFor } from './card.ts';
import type { Recipe } from './recipe.ts';

/** Works the recipe out for the reader, and writes it into the box that Recipe.astro has built. */
export async function showRecipe(box: HTMLElement, recipe: Recipe): Promise<void> {
  const mine = myGame() ?? stock(recipe.usual);
  await mine.game.mechanics.load();
  // The reader may have chosen again while the mechanics were on their way, and that choice has a call of its own.
  const latest = myGame() ?? stock(recipe.usual);
  if (latest.game !== mine.game) return;

  const { heading, text, mouse, console: lines = [], absent = false } = cardFor(recipe, latest, enteredMouse());
  for (const [part, words] of Object.entries({ heading, text, mouse, console: lines.join('\n') })) {
    box.querySelector(`[data-part=${part}]`)?.replaceChildren(...(words ? [words] : []));
  }
  const practise = box.querySelector<HTMLAnchorElement>('[data-part=practise]');
  if (practise) practise.hidden = absent;
}
