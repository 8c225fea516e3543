import type { Recipe } from './recipe.ts';

const loaders = import.meta.glob<Recipe>(['./articles/*.ts', '!**/*.test.ts'], { import: 'default' });

/** Fetches an article's recipe, if it has one, and no game's mechanics. */
export async function loadRecipe(article: string): Promise<Recipe | undefined> {
  return loaders[`./articles/${article}.ts`]?.();
}
