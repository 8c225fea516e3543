import { type Result, search } from './search.ts';

export interface Answer {
  query: string;
  results: Result[];
}

// Pagefind takes a part of the index that it could not fetch for an empty one, so its requests are watched.
let lost = false;
const plainFetch = fetch;
globalThis.fetch = async (...request) => {
  const response = await plainFetch(...request).catch(() => Response.error());
  lost ||= !response.ok;
  return response;
};

async function answer(query: string): Promise<void> {
  const results = await search(query);
  if (lost) throw new Error('Part of the search index could not be fetched.');
  postMessage({ query, results } satisfies Answer);
}

addEventListener('message', ({ data }: MessageEvent<string>) => answer(data).catch(reportError));
