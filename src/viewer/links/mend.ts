import { withoutBackslashes, withoutTail } from './damage.ts';
import { fieldsOf } from './query.ts';

/** Unlike `decodeURI`, this does not throw on a stray percent sign. */
function decoded(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[&+]/g, encodeURIComponent)}`).get('text') ?? '';
}

/** The path that a damaged one was meant to be, or nothing if it shows no damage. */
export function mendPath(path: string): string | undefined {
  // Browsers turn a backslash in a path into a slash: "duck\-air" arrives as "duck/-air".
  const joined = withoutBackslashes(decoded(path))
    .replace(/\/(?=-|\.(png|svg))/g, '')
    .replace(/\/+/g, '/');
  const bare = withoutTail(joined);
  const mended = /\.(png|svg|json)$/.test(bare) ? bare : `${bare}/`;
  return /^[\w/.-]+$/.test(mended) && mended !== path && mended !== `${path}/` ? mended : undefined;
}

/** A path that has swallowed its query, because the whole link was encoded, as the link it was meant to be. */
export function freeQuery(path: string): string | undefined {
  return /%3F/i.test(path) ? path.replace(/%(23|3F)/gi, decodeURIComponent) : undefined;
}

/** Which of a page's figures an address points at, though its fragment be damaged or lost. */
export function figureMeant({ search, hash }: Pick<URL, 'search' | 'hash'>, ids: string[]): string | undefined {
  const fragment = withoutTail(withoutBackslashes(decoded(hash.slice(1))));
  if (fragment) return ids.find((id) => id === fragment);
  const names = [...fieldsOf(search).keys()];
  return ids.find((id) => names.some((name) => name.startsWith(`${id}.`)));
}
