import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { spoken } from '../drawing/headline.tsx';
import { runsOverTime } from '../figures/evaluate.tsx';
import { ParamControls } from './controls/param-controls.tsx';
import { Transport } from './controls/transport.tsx';
import { embedSizes } from './embed-sizes.ts';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { type FigureOptions, useFigure } from './hooks/use-figure.ts';
import { WritersTitle } from './marks/writers-title.tsx';
import { GameNote } from './my-game/game-note.tsx';
import { Panels, usePanels } from './panels.tsx';
import { Scene } from './scene.tsx';

const SPEAK_AFTER_MSEC = 250;

/** Waits for a drag to rest, so that a screen reader says the result and not every step on the way. */
function SpokenSummary({ text }: { text: string }): VNode {
  const [said, setSaid] = useState(text);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSaid(text), SPEAK_AFTER_MSEC);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p class="visually-hidden" aria-live="polite">
      {said}
    </p>
  );
}

/** Everything inside a `figure` element. The build renders it once, and the browser wakes the same markup. */
export function Viewer(options: FigureOptions): VNode {
  const { place, host } = options;
  const live = useFigure(options);
  const panels = usePanels();
  return (
    <form autocomplete="off" style={embedSizes(live.evaluation.figure)} onSubmit={(event) => event.preventDefault()}>
      <Header figure={options.figure} place={place} />
      <WritersTitle of={live.evaluation} />
      <div class="room">
        <Scene live={live} host={host} />
      </div>
      <div class="deck">
        {runsOverTime(live.evaluation) && <Transport live={live} steps={panels.isOpen('steps')} />}
        <ParamControls live={live} group="main" />
      </div>
      <p class="notices" role="status">
        {[...live.notices, live.failure].join(' ').trimEnd() || undefined}
        {live.failure && (
          <button type="button" data-retry>
            Try again
          </button>
        )}
      </p>
      <Footer live={live} place={place} panels={panels} />
      <GameNote live={live} place={place} />
      <Panels live={live} panels={panels} />
      <SpokenSummary text={spoken(live.evaluation.outcome.headline)} />
    </form>
  );
}
