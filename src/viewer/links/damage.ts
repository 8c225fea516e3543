const PUNCTUATION = `.,;:!?*_~^|'"\`)]}>”’»… \t\r\n/\u00a0\u200b`;

/** Text without the punctuation of the sentence, or the BBCode, that a link was pasted into. */
export function withoutTail(pasted: string): string {
  const [text = ''] = pasted.split(/[[\]]/);
  let end = text.length;
  while (end > 0 && PUNCTUATION.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Markdown editors put a backslash before anything that looks like markup. */
export function withoutBackslashes(text: string): string {
  return text.replace(/\\|%5C/gi, '');
}

/** WordPress writes `&` as an entity, whose `#` turns the rest of a query into a fragment. */
export function withAmpersands(href: string): string {
  return href.replace(/&#0?38;/g, '&');
}
