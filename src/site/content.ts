import { type CollectionEntry, getCollection } from 'astro:content';
import { unbroken } from './markdown/unbroken-phrases.ts';

export type Article = CollectionEntry<'articles'>;
export type GlossaryEntry = CollectionEntry<'glossary'>['data'][string] & {
  id: string;
  /** The article that introduces it. */
  article: string;
};

export async function articlesInOrder(): Promise<Article[]> {
  return (await getCollection('articles')).sort((a, b) => a.data.order - b.data.order);
}

export async function articlesByPart(): Promise<[string, Article[]][]> {
  return [...Map.groupBy(await articlesInOrder(), ({ data }) => data.part)];
}

export async function glossaryEntries(): Promise<GlossaryEntry[]> {
  const files = await getCollection('glossary');
  const entries = files.flatMap(({ id: article, data }) =>
    Object.entries(data).map(([id, entry]) => ({ id, article, ...entry, meaning: unbroken(entry.meaning) })),
  );
  const repeated = entries.find(({ id }, index) => entries.findIndex((other) => other.id === id) < index);
  if (repeated) throw new Error(`The glossary defines "${repeated.id}" twice.`);
  return entries.sort((a, b) => a.term.localeCompare(b.term, 'en'));
}

export interface Question {
  ask: string;
  article: string;
  /** The path of the answer, from the site's root. */
  path: string;
}

export async function questionsByArticle(): Promise<Question[][]> {
  return (await articlesInOrder()).map(({ id, data }) =>
    data.questions.map(({ ask, at }) => ({ ask, article: data.title, path: `/${id}/#${at}` })),
  );
}
