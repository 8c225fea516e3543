import { sitePath } from '../../viewer/links/paths.ts';
import { excerptOf, type Word } from './excerpt.ts';
import { termsOf } from './query.ts';
import { type Hit, rank } from './rank.ts';

/** The part of Pagefind's browser API that is used. */
interface Pagefind {
  options(options: object): Promise<void>;
  search(word: string): Promise<{ results: PagefindHit[] }>;
}

interface PagefindHit extends Hit {
  /** `length` counts the words that readers see. Those after them are only there to be found. */
  data(): Promise<{ url: string; content: string; meta: { title: string; length: string } }>;
}

export interface Result {
  title: string;
  url: string;
  excerpt: Word[];
}

const MOST_RESULTS = 10;
const RANKING = {
  pageLength: 0.3,
  termSaturation: 1.4,
  termSimilarity: 3,
  metaWeights: { title: 0, length: 0 },
};

async function loadPagefind(): Promise<Pagefind> {
  const loaded: Pagefind = await import(/* @vite-ignore */ sitePath('/pagefind/pagefind.js'));
  await loaded.options({ ranking: RANKING, baseUrl: sitePath('/') });
  return loaded;
}

// This is not awaited here, as a worker that is still starting would miss its first message.
const pagefind = loadPagefind();

const lettersOf = (word: string): string => word.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** Given a word that it does not know, Pagefind settles for any start of it, down to one letter. */
function resembles(found: string, asked: string): boolean {
  const letters = lettersOf(asked);
  return lettersOf(found).includes(letters.slice(0, Math.max(3, letters.length - 4)));
}

async function hitsOf(word: string): Promise<PagefindHit[]> {
  const { results } = await (await pagefind).search(word);
  const [best] = results;
  const words = (await best?.data())?.content.split(' ') ?? [];
  return best?.words.some((at) => resembles(words[at] ?? '', word)) ? results : [];
}

async function resultOf(hits: PagefindHit[]): Promise<Result> {
  const { url, content, meta } = await (hits[0] as PagefindHit).data();
  const places = hits.map(({ words }) => words);
  return { url, title: meta.title, excerpt: excerptOf(content.split(' ').slice(0, Number(meta.length)), places) };
}

/** Pagefind wants every word of a query to match, so it is asked for one word at a time. */
export async function search(query: string): Promise<Result[]> {
  const hits = await Promise.all(termsOf(query).map(async (words) => (await Promise.all(words.map(hitsOf))).flat()));
  return Promise.all(rank(hits).slice(0, MOST_RESULTS).map(resultOf));
}
