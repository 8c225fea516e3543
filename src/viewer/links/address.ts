import type { Figure } from '../../figures/define.ts';
import { type FigureState, writeState } from './figure-state.ts';
import { fieldsOf, queryOf } from './query.ts';

/** In its article, or aside on another page, a figure shares the address with others; alone or embedded it owns it. */
export type Place = 'article' | 'aside' | 'alone' | 'embed';

export function prefixFor({ id }: Figure, place: Place): string {
  return place === 'alone' || place === 'embed' ? '' : `${id}.`;
}

/** Replaces this figure's part of the address, so that tweaking adds nothing to the Back button. */
export function storeInAddress(figure: Figure, state: FigureState, place: Place): void {
  const prefix = prefixFor(figure, place);
  const others = [...fieldsOf(location.search)].filter(([name]) => name === 'theme' || !name.startsWith(prefix));
  const query = queryOf([...others, ...writeState(state, prefix)]);
  history.replaceState(history.state, '', `${location.pathname}${query}${prefix ? `#${figure.id}` : ''}`);
}
