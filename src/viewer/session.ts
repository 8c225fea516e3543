import type { Figure } from '../figures/define.ts';
import { followedTweaks, type Reader } from '../figures/follow.ts';
import type { Settings } from '../figures/state.ts';
import { type Place, prefixFor } from './links/address.ts';
import { DEFAULT_STATE, type FigureState, readState, setsAnything } from './links/figure-state.ts';
import { fieldsOf } from './links/query.ts';

const NO_EYES = 'This figure has nothing to see in first person: showing the diagram.';

/** Only a state that the page opened follows the reader's game. Links and phrases in the text show everyone the same. */
export type Origin = 'page' | 'link' | 'text';

/** A figure's state, and how it came about. */
export interface Session {
  /** The state, without the settings that follow the reader's game. */
  state: FigureState;
  origin: Origin;
  pickedGame?: string | undefined;
  notices: string[];
  /** Who put the figure in this state. Only a reader's doing is written to the address. */
  by: 'page' | 'link' | 'reader';
  /** Whether playback, and not the reader, chose the frame. */
  drifted?: boolean | undefined;
}

export const UNTOUCHED: Session = { state: DEFAULT_STATE, origin: 'page', notices: [], by: 'page' };

/** The session that a query string opens. */
export function linkedSession(figure: Figure, place: Place, hasEyes: boolean | undefined, search: string): Session {
  const [fields, prefix] = [fieldsOf(search), prefixFor(figure, place)];
  const { state, notices } = readState(figure, fields, prefix);
  if (state.view === 'eyes' && !hasEyes) {
    state.view = undefined;
    notices.push(NO_EYES);
  }
  return { state, notices, by: 'link', origin: setsAnything(figure, fields, prefix) ? 'link' : 'page' };
}

/** The settings that come from the reader's game and mouse, since the session has not set them. */
export function followedIn({ origin, state: { tweaks } }: Session, figure: Figure, reader: Reader): Settings {
  const offered = origin === 'page' ? followedTweaks(figure, reader, tweaks) : {};
  return Object.fromEntries(Object.entries(offered).filter(([name]) => !(name in tweaks)));
}
