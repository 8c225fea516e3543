/** Undoes what forums do to a query string, and gives its fields. Of two with one name, the later wins. */
export function fieldsOf(search: string): Map<string, string> {
  const mended = search
    .replace(/\\|%5C/gi, '')
    .replace(/&(amp(;|%3B))+/gi, '&')
    // Trackers are sometimes appended with a second question mark.
    .replaceAll('?', '&');
  return new Map([...new URLSearchParams(mended)].map(([name, value]) => [name.toLowerCase(), withoutTail(value)]));
}

const PUNCTUATION = `.,;:!?*_~^|'"\`)]}>”’»… \t\r\n/`;

/** Text without the punctuation of the sentence that a link was pasted into. */
export function withoutTail(text: string): string {
  let end = text.length;
  while (end > 0 && PUNCTUATION.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export function queryOf(fields: Iterable<[string, number | string]>): string {
  const query = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)])).toString();
  return query && `?${query}`;
}
