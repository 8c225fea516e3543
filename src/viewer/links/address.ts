import type { Theme } from '../../drawing/palette.ts';
import type { Figure } from '../../figures/define.ts';
import { type FigureState, writeState } from './figure-state.ts';
import { fieldsOf, queryOf } from './query.ts';

/** In its article, or aside on another page, a figure shares the address with others; alone or embedded it owns it. */
export type Place = 'article' | 'aside' | 'alone' | 'embed';

export function prefixFor({ id }: Figure, place: Place): string {
  return place === 'alone' || place === 'embed' ? '' : `${id}.`;
}

/** The page's fields: those of others and the theme, then this figure's own. */
function splitFields(prefix: string): [string, string][][] {
  const fields = [...fieldsOf(location.search)];
  return [false, true].map((own) => fields.filter(([name]) => own === (name !== 'theme' && name.startsWith(prefix))));
}

/** This figure's part of the address. */
export function ownQuery(figure: Figure, place: Place): string {
  return String(splitFields(prefixFor(figure, place))[1]);
}

/** The theme that the address asks for, if it asks for one. */
export function linkedTheme(search: string = location.search): Theme | undefined {
  const theme = fieldsOf(search).get('theme')?.toLowerCase();
  return theme === 'light' || theme === 'dark' ? theme : undefined;
}

/** Replaces this figure's part of the address, so that tweaking adds nothing to the Back button. */
export function storeInAddress(figure: Figure, state: FigureState, place: Place): void {
  const prefix = prefixFor(figure, place);
  const [others = []] = splitFields(prefix);
  const query = queryOf([...others, ...writeState(state, prefix)]);
  history.replaceState(history.state, '', `${location.pathname}${query}${prefix ? `#${figure.id}` : ''}`);
}
