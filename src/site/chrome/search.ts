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
const TYPING_MSEC = 100;

function itemsFor({ meta, sub_results }: Found): HTMLElement[] {
  const best = sub_results.toSorted((a, b) => b.locations.length - a.locations.length).slice(0, MOST_SECTIONS);
  return best.map(({ title, url, excerpt }) => {
    const textContent = title === meta.title ? title : `${meta.title} › ${title}`;
    const link = Object.assign(document.createElement('a'), { href: url });
    link.append(
      Object.assign(document.createElement('strong'), { textContent }),
      Object.assign(document.createElement('span'), { innerHTML: excerpt }),
    );
    const item = document.createElement('li');
    item.append(link);
    return item;
  });
}

/** Gives nothing if a later search has overtaken this one. */
async function search(query: string): Promise<HTMLElement[] | undefined> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ sitePath('/pagefind/pagefind.js'));
  const answer = await pagefind.debouncedSearch(query, {}, TYPING_MSEC);
  const pages = answer && (await Promise.all(answer.results.slice(0, MOST_PAGES).map(({ data }) => data())));
  return pages?.flatMap(itemsFor);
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
