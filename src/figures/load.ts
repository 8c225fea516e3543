import { type AnyDefinition, type Figure, namesOf } from './define.ts';

const loaders = import.meta.glob<AnyDefinition>('./*/*.tsx', { import: 'default' });

/** Fetches one figure, with only the drawing parts that it uses, and no game's mechanics. */
export async function loadFigure(id: string): Promise<Figure> {
  const [path, load] = Object.entries(loaders).find(([each]) => namesOf(each).id === id) ?? [];
  if (!path || !load) throw new Error(`There is no figure "${id}".`);
  return { ...(await load()), ...namesOf(path) };
}
