import openings, { type Opening } from 'virtual:figure-loaders';
import type { Figure } from '../figures/define.ts';

export async function fetchOpening(article: string): Promise<Opening> {
  const load = openings[article];
  if (!load) throw new Error(`There is no article "${article}".`);
  return load();
}

/** An article's first figure comes ahead, so that it responds soon. The others come together, which gzips better. */
export async function fetchFigure(id: string, article: string): Promise<Figure> {
  const { figures, rest } = await fetchOpening(article);
  const definition = figures[id] ?? (await rest()).figures[id];
  if (!definition) throw new Error(`There is no figure "${id}".`);
  return { ...definition, id, article };
}
