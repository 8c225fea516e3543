import '../movement/games/load-all.ts';
import { type AnyDefinition, type Figure, namesOf } from './define.ts';

const definitions = import.meta.glob<AnyDefinition>('./*/*.tsx', { eager: true, import: 'default' });

/** Every figure at once, for the build and for tests. The server and the command use `loadFigure`. */
export const FIGURES: Figure[] = Object.entries(definitions).map(([path, definition]) => ({
  ...definition,
  ...namesOf(path),
}));

export function findFigure(id: string): Figure {
  const figure = FIGURES.find((each) => each.id === id);
  if (!figure) throw new Error(`There is no figure "${id}": it would be src/figures/<article>/${id}.tsx.`);
  return figure;
}
