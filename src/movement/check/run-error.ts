/** A run that cannot be played. The message is meant for whoever wrote it. */
export class RunError extends Error {
  override name = 'RunError';
}

const LONGEST_QUOTE = 60;

/** A value as it would stand in the file, cut short. Nested lists are not opened, so its size does not matter. */
export function quote(value: unknown): string {
  const text = Array.isArray(value) ? `[${value.slice(0, 8).map(quoteItem).join(', ')}]` : quoteItem(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function quoteItem(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'object' && value !== null) return '{…}';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, LONGEST_QUOTE)) : String(value);
}

export function refuse(field: string, allowed: string, value: unknown): never {
  if (value === undefined) throw new RunError(`${field} is missing. It must be ${allowed}.`);
  throw new RunError(`${field} must be ${allowed}, not ${quote(value)}.`);
}

export function grouped(count: number): string {
  return count.toLocaleString('en-US');
}
