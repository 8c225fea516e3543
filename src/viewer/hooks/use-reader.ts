import { useLayoutEffect, useState } from 'preact/hooks';
import type { Reader } from '../../figures/follow.ts';
import { enteredMouse, myGame, onMyChoice } from '../../my-game/stored.ts';
import type { Place } from '../links/address.ts';

const UNKNOWN: Reader = { mouse: {} };

function spelled({ mine, mouse }: Reader): string {
  return JSON.stringify([mine && { ...mine, game: mine.game.id }, mouse]);
}

/** The reader's game and mouse. The first render knows neither, as it must match the markup from the build. */
export function useReader(place: Place, onNewGame: () => void): Reader {
  const [reader, setReader] = useState(UNKNOWN);
  useLayoutEffect(() => {
    if (place === 'embed') return undefined;
    let known = UNKNOWN;
    function read(): void {
      const latest = { mine: myGame(), mouse: enteredMouse() };
      if (spelled(latest) === spelled(known)) return;
      if (latest.mine?.name !== known.mine?.name) onNewGame();
      known = latest;
      setReader(latest);
    }
    read();
    return onMyChoice(read);
  }, []);
  return reader;
}
