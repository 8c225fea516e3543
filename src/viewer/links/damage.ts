const PUNCTUATION = `.,;:!?*_~^|'"\`)]}>”’»… \t\r\n/`;

/** Text without the punctuation of the sentence that a link was pasted into. */
export function withoutTail(text: string): string {
  let end = text.length;
  while (end > 0 && PUNCTUATION.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Markdown editors put a backslash before anything that looks like markup. */
export function withoutBackslashes(text: string): string {
  return text.replace(/\\|%5C/gi, '');
}
