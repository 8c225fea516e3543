import { sitePath } from '../../viewer/links/paths.ts';
import { type Result, searchIn } from './search.ts';

export interface Answer {
  query: string;
  results: Result[];
}

// This is not awaited here, as a worker that is still starting would miss its first message.
const ready = fetch(sitePath('/search.json')).then(async (response) => searchIn(await response.json()));

addEventListener('message', ({ data: query }: MessageEvent<string>) => {
  ready
    .then((search) => search(query).map((result) => ({ ...result, url: sitePath(result.url) })))
    .then((results) => postMessage({ query, results } satisfies Answer), reportError);
});
