import { sitePath } from '../../viewer/links/paths.ts';

/** The part of Pagefind's browser API that is used. Excerpts arrive escaped, with `mark` round the matches. */
interface Section {
  title: string;
  url: string;
  excerpt: string;
  locations: number[];
}

interface Found {
  meta: { title: string };
  sub_results: Section[];
}

interface Pagefind {
  debouncedSearch(
    query: string,
    options: object,
    msec: number,
  ): Promise<{ results: { data(): Promise<Found> }[] } | null>;
}

const MOST_PAGES = 8;
const MOST_SECTIONS = 3;
const [FEWEST_WORDS, MOST_WORDS] = [2, 12];
const TYPING_MSEC = 100;

function sectionsOf({ meta, sub_results }: Found): Section[] {
  const best = sub_results.toSorted((a, b) => b.locations.length - a.locations.length).slice(0, MOST_SECTIONS);
  return best.map((section) => ({ ...section, title: [...new Set([meta.title, section.title])].join(' › ') }));
}

function itemFor({ title, url, excerpt }: Section): HTMLElement {
  const link = Object.assign(document.createElement('a'), { href: url });
  link.append(
    Object.assign(document.createElement('strong'), { textContent: title }),
    Object.assign(document.createElement('span'), { innerHTML: excerpt }),
  );
  const item = document.createElement('li');
  item.append(link);
  return item;
}

/** Pagefind wants every word to match, and people ask whole questions. */
const SMALL_WORDS =
  /\b(a|an|and|are|at|be|but|can|did|do|does|for|from|how|i|in|is|it|me|my|of|on|or|so|that|the|this|to|what|when|which|why|with)\b(?![-'’])/gi;

/** Gives nothing if a later search has overtaken this one. */
async function search(query: string): Promise<HTMLElement[] | undefined> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ sitePath('/pagefind/pagefind.js'));
  const words = (query.replace(SMALL_WORDS, '').trim() || query).split(/\s+/).slice(-MOST_WORDS);
  let answer = await pagefind.debouncedSearch(words.join(' '), {}, TYPING_MSEC);
  // What is being asked tends to come last, so words are given up from the front.
  while (answer?.results.length === 0 && words.length > FEWEST_WORDS) {
    words.shift();
    answer = await pagefind.debouncedSearch(words.join(' '), {}, 0);
  }
  const pages = answer && (await Promise.all(answer.results.slice(0, MOST_PAGES).map(({ data }) => data())));
  // A question and the section that answers it are one result.
  const isFirst = ({ url }: Section, index: number, all: Section[]): boolean =>
    all.findIndex((other) => other.url === url) === index;
  return pages?.flatMap(sectionsOf).filter(isFirst).map(itemFor);
}

export function connectSearch(): void {
  const dialog = document.getElementById('search') as HTMLDialogElement;
  const input = dialog.querySelector('input') as HTMLInputElement;
  const [status, list] = [dialog.querySelector('p'), dialog.querySelector('ol')] as [HTMLElement, HTMLElement];

  document.getElementById('search-opener')?.addEventListener('click', () => dialog.showModal());
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || (event.target as Element).matches('input, textarea, select')) return;
    event.preventDefault();
    dialog.showModal();
  });
  dialog.addEventListener('click', ({ target }) => (target as Element).closest('a, button') && dialog.close());
  dialog.addEventListener('submit', (event) => {
    event.preventDefault();
    list.querySelector('a')?.click();
  });

  input.addEventListener('input', async () => {
    const query = input.value;
    try {
      const items = await search(query);
      if (!items || query !== input.value) return;
      list.replaceChildren(...items);
      status.textContent = items.length > 0 || !query.trim() ? '' : `Nothing found for “${query}”.`;
    } catch {
      status.textContent = 'The search index could not be loaded.';
    }
  });
}
