import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Figure } from '../../figures/define.ts';
import { ownQuery, type Place, storeInAddress } from '../links/address.ts';
import { type FigureState, writeState } from '../links/figure-state.ts';

/** How long a change waits to be written to the address, since Safari throws when that changes too often. */
const ADDRESS_DELAY_MSEC = 150;

/**
 * Keeps a figure and its part of the address alike: writes `state`, if any, and opens what Back brings. `opened` is
 * that part as it was when the figure woke.
 */
export function useAddress(
  figure: Figure,
  place: Place,
  state: FigureState | undefined,
  opened: string | undefined,
  open: () => void,
): void {
  const known = useRef(opened);

  useLayoutEffect(() => {
    function follow(): void {
      const own = ownQuery(figure, place);
      if (own !== known.current) open();
      known.current = own;
    }
    // The reader's changes replace an embed's address, so its author's is kept where a reload leaves it.
    if (place === 'embed') history.replaceState({ authored: location.search, ...history.state }, '');
    follow();
    addEventListener('popstate', follow);
  }, []);

  useLayoutEffect(() => {
    if (!state) return undefined;
    const timer = setTimeout(() => {
      storeInAddress(figure, state, place);
      known.current = ownQuery(figure, place);
    }, ADDRESS_DELAY_MSEC);
    return () => clearTimeout(timer);
  }, [state && String(writeState(state))]);
}
