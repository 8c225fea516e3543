import type { VNode } from 'preact';
import { spoken } from '../drawing/headline.tsx';
import { runsOverTime } from '../figures/evaluate.tsx';
import { ParamControls } from './controls/param-controls.tsx';
import { Transport } from './controls/transport.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { type FigureOptions, useFigure } from './hooks/use-figure.ts';
import { Scene } from './scene.tsx';

/** Everything inside a `figure` element. The build renders it once, and the browser wakes the same markup. */
export function Viewer(options: FigureOptions): VNode {
  const { place, host } = options;
  const live = useFigure(options);
  return (
    <form autocomplete="off" onSubmit={(event) => event.preventDefault()}>
      <Header live={live} place={place} />
      <div class="room">
        <Scene live={live} host={host} />
      </div>
      <div class="deck">
        {runsOverTime(live.evaluation) && <Transport live={live} />}
        <ParamControls live={live} group="main" />
      </div>
      <p class="notices" role="status">
        {live.notices.join(' ')}
      </p>
      <Footer live={live} place={place} />
      <p class="visually-hidden" aria-live="polite">
        {spoken(live.evaluation.outcome.headline)}
      </p>
    </form>
  );
}
