import type { Theme } from '../../drawing/palette.ts';
import { sitePath } from './paths.ts';

/**
 * The token is the fragment, which no server sees, so none can refuse it for its length. There is always a query, by
 * which the lab can tell that a link has lost its token. The default one changes nothing.
 */
export function labPath(token: string, query = '?from=0'): string {
  return sitePath(`/lab/${query}#${token}`);
}

/** The playground in a run's world, with that run as the ghost. The query shows that a link has lost its token. */
export function playRunPath(token: string, theme?: Theme): string {
  return sitePath(`/play/?run=1${theme ? `&theme=${theme}` : ''}#${token}`);
}

/** A map that this browser keeps, and the entities to leave out of it. */
export interface MapLink {
  checksum: number;
  gone: readonly number[];
}

/** The playground on a kept map: at its spawn point, or at the start of a run in the map's coordinates. */
export function playMapPath({ checksum, gone }: MapLink, token?: string): string {
  const without = gone.length > 0 ? `&gone=${gone.join('-')}` : '';
  return sitePath(`/play/?map=${checksum}${without}${token ? `&run=1#${token}` : ''}`);
}
