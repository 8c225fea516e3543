import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Figure } from '../../figures/define.ts';
import { gamesNeeded, loadGames } from '../../figures/games-needed.ts';
import type { Settings } from '../../figures/state.ts';

/** Fetches a game's mechanics when it is first chosen. Until they arrive, `settings` are the last that could be shown. */
export function useGames(figure: Figure, wanted: Settings): { settings: Settings; failed: boolean } {
  const shown = useRef(wanted);
  const [last, setLast] = useState<{ tried: Settings; failed: boolean }>();
  const games = gamesNeeded(figure, wanted);
  const ready = games.every(({ mechanics }) => mechanics.module);
  if (ready) shown.current = wanted;

  useLayoutEffect(() => {
    const report = (failed: boolean) => (): void => setLast({ tried: wanted, failed });
    if (!ready) loadGames(games).then(report(false), report(true));
  }, [wanted]);

  return { settings: shown.current, failed: !ready && last?.tried === wanted && last.failed };
}
