import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { spoken } from '../drawing/headline.tsx';
import { pictureBox } from '../drawing/picture.tsx';
import type { Dial, Input } from '../drawing/sheet.ts';
import { pictureOf, runsOverTime } from '../figures/evaluate.tsx';
import { neededTweaks } from '../figures/state.ts';
import { groupOf, ParamControls } from './controls/param-controls.tsx';
import { Transport } from './controls/transport.tsx';
import { CopyLink } from './copy-link.tsx';
import { FrameTable } from './frame-table.tsx';
import { type FigureOptions, type LiveFigure, useFigure } from './hooks/use-figure.ts';
import { useShape } from './hooks/use-shape.ts';
import { useStage } from './hooks/use-stage.ts';
import type { Place } from './links/address.ts';
import { articlePath, figurePath } from './links/paths.ts';
import { sharedState } from './links/share-link.ts';

const NO_3D = 'The 3D view could not start. It needs WebGL, so the drawing stays as it is.';

function Scene({ live, host }: { live: LiveFigure; host: HTMLElement | undefined }): VNode {
  const { evaluation, state, now, progress } = live;
  const { figure, settings } = evaluation;
  const shape = useShape(host);
  const holder = useRef<HTMLDivElement>(null);
  const box = pictureBox(shape ?? 'wide', figure.height[shape ?? 'wide']);
  const showModel = useStage(state.in3d ?? false, holder, box, () => live.change({ in3d: false }, [NO_3D]));
  const latest = useRef(live);
  latest.current = live;

  function dial(name: string): Dial | undefined {
    const param = figure.params[name];
    return param?.kind === 'slider' ? { ...param, value: Number(settings[name]) } : undefined;
  }

  const pictures = useMemo(() => {
    const input: Input = { set: (changes) => latest.current.set(changes), dial, showModel };
    return (shape ? [shape] : (['wide', 'narrow'] as const)).map((each) => pictureOf(evaluation, each, now, input));
  }, [evaluation, now, shape, showModel]);

  return (
    <div class="scene" aria-busy={progress !== undefined || undefined}>
      <div class="stage" ref={holder} />
      {pictures}
      {progress !== undefined && <progress aria-label="Simulating" value={progress} />}
    </div>
  );
}

type Panel = 'settings' | 'table';

function Footer({ live, place }: { live: LiveFigure; place: Place }): VNode {
  const { figure } = live.evaluation;
  const [open, setOpen] = useState<Partial<Record<Panel, boolean>>>({});
  const tucked = Object.entries(figure.params).filter(([name, param]) => groupOf(name, param) === 'tucked');
  const tweaks = neededTweaks(figure.params, live.state.tweaks);
  const changed = tucked.filter(([name]) => name in tweaks).length;

  const opener = (panel: Panel, label: string): VNode => (
    <button
      type="button"
      aria-expanded={open[panel] ?? false}
      onClick={() => setOpen({ ...open, [panel]: !open[panel] })}
    >
      {label}
    </button>
  );

  return (
    <>
      <div class="footer">
        <p>{figure.caption}</p>
        <div class="actions">
          {place !== 'article' && (
            <a href={articlePath(figure, { ...live.state, tweaks })} target={place === 'embed' ? '_blank' : undefined}>
              {place === 'embed' ? 'Read on Wishdir' : 'Read in the article'}
            </a>
          )}
          {figure.spatial && (
            <button
              type="button"
              aria-pressed={!!live.state.in3d}
              onClick={() => live.change({ in3d: !live.state.in3d })}
            >
              3D view
            </button>
          )}
          {tucked.length > 0 && opener('settings', changed > 0 ? `Settings (${changed})` : 'Settings')}
          {opener('table', 'Frame table')}
          <button type="button" onClick={live.reset}>
            Reset
          </button>
        </div>
      </div>
      <div hidden={!open.settings}>
        <ParamControls live={live} group="tucked" />
      </div>
      {open.table && <FrameTable live={live} />}
    </>
  );
}

/** Everything inside a `figure` element. The build renders it once, and the browser wakes the same markup. */
export function Viewer(options: FigureOptions): VNode {
  const { figure, place, host } = options;
  const live = useFigure(options);
  const [linkToCopy, setLinkToCopy] = useState<string>();
  useLayoutEffect(() => setLinkToCopy(undefined), [live.state]);
  const Title = place === 'alone' || place === 'embed' ? 'h1' : 'p';

  return (
    <form autocomplete="off" onSubmit={(event) => event.preventDefault()}>
      <div class="header">
        <Title class="title" id={`${figure.id}-title`}>
          {figure.title}
        </Title>
        {'game' in figure.params && <ParamControls live={live} group="game" />}
        <CopyLink path={() => figurePath(figure, sharedState(live))} onRefused={setLinkToCopy} />
      </div>
      {linkToCopy && (
        <label class="copy-by-hand">
          Copy this link:
          <input readOnly value={linkToCopy} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
      <Scene live={live} host={host} />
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
