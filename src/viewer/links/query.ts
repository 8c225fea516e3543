import { withoutBackslashes, withoutTail } from './damage.ts';

/** Undoes what forums do to a query string, and gives its fields. Of two with one name, the later wins. */
export function fieldsOf(search: string): Map<string, string> {
  const mended = withoutBackslashes(search)
    // No value has these signs in it, so they can only be the query's own, encoded once too often.
    .replace(/%(26|3D|3F)/gi, decodeURIComponent)
    .replace(/&(amp(;|%3B))+/gi, '&')
    // Trackers are sometimes appended with a second question mark.
    .replaceAll('?', '&');
  return new Map([...new URLSearchParams(mended)].map(([name, value]) => [name.toLowerCase(), withoutTail(value)]));
}

export function queryOf(fields: Iterable<[string, number | string]>): string {
  const query = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)])).toString();
  return query && `?${query}`;
}
