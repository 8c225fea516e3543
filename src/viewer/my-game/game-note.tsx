import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { stock } from '../../my-game/my-game.ts';
import { setMyGame } from '../../my-game/stored.ts';
import type { LiveFigure } from '../hooks/use-figure.ts';
import type { Place } from '../links/address.ts';
import { markValues } from './mark-values.ts';
import { noteFor } from './note.ts';

/** One quiet line on how the picture stands to the reader's game and to the text. */
export function GameNote({ live, place }: { live: LiveFigure; place: Place }): VNode {
  const { evaluation, reader, followed, origin, pickedGame } = live;
  const { warning, showing, example, offersMine, offersChoice } = useMemo(
    () => noteFor(live, place),
    [evaluation, reader, followed, origin, pickedGame],
  );
  useLayoutEffect(() => markValues(evaluation.figure.id, example), [example]);

  // Each of these buttons goes away once it is pressed, which would send a keyboard back to the top of the page.
  const line = useRef<HTMLParagraphElement>(null);
  function action(label: string, act: () => void): VNode {
    function press(): void {
      line.current?.focus({ preventScroll: true });
      act();
    }
    return (
      <button type="button" key={label} onClick={press}>
        {label}
      </button>
    );
  }

  return (
    <p class="game-note" ref={line} tabIndex={-1}>
      {warning && <strong>{warning} </strong>}
      {showing && `Shown in ${showing} `}
      {example && `The text uses ${example}. `}
      {example && action('Show its example', live.showExample)}
      {offersMine && action('Show my game', live.reset)}
      {offersChoice && action(`Make ${offersChoice.name} my game`, () => setMyGame(stock(offersChoice)))}
    </p>
  );
}
