import MiniSearch from 'minisearch';
import type { Entry } from './entry.ts';
import { excerptOf, type Word } from './excerpt.ts';
import { fitOf, withoutCommonGame } from './fit.ts';
import { formsOf, stemOf, termsOf, withCompounds } from './query.ts';
import { answersAmong, type Hit } from './rank.ts';
import { isTypoFor } from './typos.ts';

export interface Result {
  title: string;
  url: string;
  excerpt: Word[];
}

const MOST_RESULTS = 8;
/** How much a word counts in each part of an entry. */
const WEIGHTS = { questions: 3, text: 1, names: 2, heading: 1, page: 1 };
/** A word counts for less when it only stands in for the one that was typed. */
const STAND_IN_SHARE = 0.8;

/** The glossary's terms by their other names, as far as both are one word: "cj" gives "countjump". */
function termsByName(entries: readonly Entry[]): Map<string, string[]> {
  const terms = new Map<string, string[]>();
  for (const { names, titles } of entries.filter(({ url }) => url.startsWith('/glossary/'))) {
    const term = titles.at(-1)?.toLowerCase() ?? '';
    const others = names
      .toLowerCase()
      .replace(/ \(.*?\)/g, '')
      .split(', ');
    if (!term.includes(' ')) for (const name of others) terms.set(name, [...(terms.get(name) ?? []), term]);
  }
  return terms;
}

/** Indexes the entries, and gives the function that searches them. */
export function searchIn(entries: readonly Entry[]): (query: string) => Result[] {
  const known = new Set<string>();
  function processTerm(word: string): string {
    known.add(word);
    return stemOf(word);
  }
  const index = new MiniSearch({ fields: Object.keys(WEIGHTS), tokenize: formsOf, processTerm });
  index.addAll(
    entries.map((entry, id) => ({
      ...entry,
      id,
      questions: entry.questions.join(' '),
      heading: entry.titles.at(-1),
      page: entry.titles.slice(0, -1),
    })),
  );
  const vocabulary = [...known];
  const glossary = termsByName(entries);
  const entryAt = (id: number): Entry => entries[id] as Entry;

  function hitsOf(word: string, share: number): Hit[] {
    const found = index.search(word.replaceAll('-', ''), { boost: WEIGHTS, bm25: { k: 1.4, b: 0.2, d: 0.5 } });
    return found.map(({ id, score, terms: [stem = ''] }) => ({ id, stem, score: score * share }));
  }

  /** A word that the site never uses may be misspelt, or not yet typed to its end. */
  function hitsOfTerm([typed = '', ...others]: string[], isLast: boolean): Hit[] {
    const standIns = [...others, ...(glossary.get(typed) ?? [])];
    const hits = [...hitsOf(typed, 1), ...standIns.flatMap((word) => hitsOf(word, STAND_IN_SHARE))];
    if (hits.length > 0) return hits;
    const begun = isLast ? vocabulary.filter((word) => word.startsWith(typed)) : [];
    const meant = begun.length > 0 ? begun : vocabulary.filter((word) => isTypoFor(typed, word));
    return meant.flatMap((word) => hitsOf(word, STAND_IN_SHARE));
  }

  function stemsOfEntry(id: number): string[] {
    const { questions, names, titles, text } = entryAt(id);
    return formsOf([...questions, names, titles.at(-1), text].join(' ')).map(stemOf);
  }

  function resultOf(hits: Hit[]): Result {
    const { url, titles, text } = entryAt((hits[0] as Hit).id);
    const words = text.split(' ');
    const all = words.map((word) => formsOf(word).map(stemOf));
    const places = hits.map(({ stem }) => all.flatMap((each, at) => (each.includes(stem) ? at : [])));
    return { url, title: titles.join(' › '), excerpt: excerptOf(words, places) };
  }

  return (typed) => {
    const query = withoutCommonGame(typed);
    const hits = withCompounds(termsOf(query)).map((term, place, all) => hitsOfTerm(term, place === all.length - 1));
    const stemsByTerm = hits.map((each) => new Set(each.map(({ stem }) => stem)));
    const fit = (id: number): number => fitOf(entryAt(id), query, stemsByTerm);
    return answersAmong(hits, entries.length, stemsOfEntry, fit).slice(0, MOST_RESULTS).map(resultOf);
  };
}
