import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import type { Entry } from './entry.ts';
import { excerptOf, type Word } from './excerpt.ts';
import { termsOf, wordsOf } from './query.ts';
import { answersAmong, type Hit } from './rank.ts';
import { isSlipFor } from './slips.ts';

export interface Result {
  title: string;
  url: string;
  excerpt: Word[];
}

const MOST_RESULTS = 8;
/** How much a word counts in each part of an entry. */
const WEIGHTS = { questions: 2, text: 1, names: 2.5, heading: 2.5, page: 0.7 };
/** These pages only list or repeat what the articles explain. */
const SECOND_HAND = { paths: /^\/(figures|myths|accuracy)\//, share: 0.7 };
/** A word counts for less when it only stands in for the one that was typed. */
const STAND_IN_SHARE = 0.8;

const stems = new Map<string, string>();

function stemOf(word: string): string {
  if (!stems.has(word)) stems.set(word, stemmer(word));
  return stems.get(word) as string;
}

/** A word with a hyphen is found whole, by each part, and without the hyphen. */
function formsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => (word.includes('-') ? [word.replaceAll('-', ''), ...word.split('-')] : word));
}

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
  const index = new MiniSearch({ fields: Object.keys(WEIGHTS), tokenize: formsOf, processTerm: stemOf });
  index.addAll(
    entries.map((entry, id) => ({ ...entry, id, heading: entry.titles.at(-1), page: entry.titles.slice(0, -1) })),
  );
  const vocabulary = [...stems.keys()];
  const glossary = termsByName(entries);
  const entryAt = (id: number): Entry => entries[id] as Entry;
  const shareOf = (id: number): number => (SECOND_HAND.paths.test(entryAt(id).url) ? SECOND_HAND.share : 1);

  function hitsOf(word: string, share: number): Hit[] {
    const found = index.search(word.replaceAll('-', ''), { boost: WEIGHTS, bm25: { k: 1.4, b: 0.4, d: 0.5 } });
    return found.map(({ id, score, terms: [stem = ''] }) => ({ id, stem, score: score * share * shareOf(id) }));
  }

  /** A word that the site never uses may be misspelt, or not yet typed to its end. */
  function hitsOfTerm([typed = '', ...others]: string[], isLast: boolean): Hit[] {
    const standIns = [...others, ...(glossary.get(typed) ?? [])];
    const hits = [...hitsOf(typed, 1), ...standIns.flatMap((word) => hitsOf(word, STAND_IN_SHARE))];
    if (hits.length > 0) return hits;
    const begun = isLast ? vocabulary.filter((word) => word.startsWith(typed)) : [];
    const meant = begun.length > 0 ? begun : vocabulary.filter((word) => isSlipFor(typed, word));
    return meant.flatMap((word) => hitsOf(word, STAND_IN_SHARE));
  }

  /** The stems of each word of a text. */
  function stemsIn(words: string[]): string[][] {
    return words.map((word) => formsOf(word).map(stemOf));
  }

  function stemsOfEntry(id: number): string[] {
    const { questions, names, titles, text } = entryAt(id);
    return formsOf([questions, names, titles.at(-1), text].join(' ')).map(stemOf);
  }

  function resultOf(hits: Hit[]): Result {
    const { url, titles, text } = entryAt((hits[0] as Hit).id);
    const words = text.split(' ');
    const all = stemsIn(words);
    const places = hits.map(({ stem }) => all.flatMap((each, at) => (each.includes(stem) ? at : [])));
    return { url, title: titles.join(' › '), excerpt: excerptOf(words, places) };
  }

  return (query) => {
    const hits = termsOf(query).map((term, place, all) => hitsOfTerm(term, place === all.length - 1));
    return answersAmong(hits, entries.length, stemsOfEntry).slice(0, MOST_RESULTS).map(resultOf);
  };
}
