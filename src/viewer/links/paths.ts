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
