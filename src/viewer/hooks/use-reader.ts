import { useLayoutEffect, useState } from 'preact/hooks';
import type { Reader } from '../../figures/follow.ts';
import { enteredMouse, myGame, onMyChoice } from '../../my-game/stored.ts';
import type { Place } from '../links/address.ts';

/** The reader as the build and embeds see them. */
export const UNKNOWN: Reader = { mouse: {} };

function spelled({ mine, mouse }: Reader): string {
  return JSON.stringify([mine && { ...mine, game: mine.game.id }, mouse]);
}

/** The reader's game and mouse. While they are as in `known`, the answer is that same object. */
export function readerAt(place: Place, known: Reader = UNKNOWN): Reader {
  const latest = place === 'embed' ? UNKNOWN : { mine: myGame(), mouse: enteredMouse() };
  return spelled(latest) === spelled(known) ? known : latest;
}

/** Follows the reader's game and mouse, from what was known at the first render. */
export function useReader(place: Place, onNewGame: () => void, first: Reader = UNKNOWN): Reader {
  const [reader, setReader] = useState(first);
  useLayoutEffect(() => {
    let known = first;
    function read(): void {
      const latest = readerAt(place, known);
      if (latest.mine?.name !== known.mine?.name) onNewGame();
      known = latest;
      setReader(latest);
    }
    read();
    return onMyChoice(read);
  }, []);
  return reader;
}
