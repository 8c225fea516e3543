import type { Figure } from '../../figures/define.ts';
import { DEFAULT_STATE, type FigureState, sameForEveryone, writeState } from './figure-state.ts';
import { queryOf } from './query.ts';

/** A path within the site, under whatever sub-path the site is served from. */
export function sitePath(path: string): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}${path}`;
}

/** A link with a state shows everyone that state. One without opens in each reader's own game. */
function queryFor(figure: Figure, state: FigureState | undefined, prefix?: string): string {
  return state ? queryOf(writeState(sameForEveryone(figure, state), prefix)) : '';
}

export function figurePath(figure: Figure, state?: FigureState): string {
  return sitePath(`/figures/${figure.id}/${queryFor(figure, state)}`);
}

export function embedPath({ id }: Figure, state: FigureState = DEFAULT_STATE): string {
  return sitePath(`/embed/${id}/${queryOf(writeState(state))}`);
}

export function articlePath(figure: Figure, state?: FigureState): string {
  const { id, article } = figure;
  return sitePath(`/${article}/${queryFor(figure, state, `${id}.`)}#${id}`);
}

/**
 * The token is the fragment, which no server sees, so none can refuse it for its length. There is always a query, by
 * which the lab can tell that a link has lost its token. The default one changes nothing.
 */
export function labPath(token: string, query = '?from=0'): string {
  return sitePath(`/lab/${query}#${token}`);
}

/** The playground in a run's world, with that run as the ghost. The query shows that a link has lost its token. */
export function playRunPath(token: string): string {
  return sitePath(`/play/?run=1#${token}`);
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
