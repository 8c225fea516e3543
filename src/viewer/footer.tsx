import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { applies } from '../figures/state.ts';
import { groupOf, ParamControls } from './controls/param-controls.tsx';
import type { FrameTable } from './frame-table.tsx';
import type { LiveFigure } from './hooks/use-figure.ts';
import { useWhenWorkedOut } from './hooks/use-when-worked-out.ts';
import { linkedTheme, type Place } from './links/address.ts';
import { articlePath } from './links/paths.ts';

type Panel = 'settings' | 'table';

/** The short one keeps the actions to one row on a phone. */
function wording(label: string, short: string): VNode {
  return (
    <span class="wording" data-short={short}>
      <span>{label}</span>
    </span>
  );
}

/** The caption, and what is one step away. */
export function Footer({ live, place }: { live: LiveFigure; place: Place }): VNode {
  const { figure, settings } = live.evaluation;
  const [open, setOpen] = useState<Partial<Record<Panel, boolean>>>({});
  const tucked = Object.entries(figure.params).filter(
    ([name, param]) => groupOf(name, param) === 'tucked' && applies(figure.params, name, settings),
  );
  const changed = tucked.filter(([name]) => name in live.brief.tweaks).length;

  // The build cannot know the link's theme, and hydration changes no attribute. A figure's page has a second such link.
  useLayoutEffect(() => {
    if (place === 'article') return;
    const href = articlePath(figure, { ...live.brief, theme: linkedTheme() });
    for (const link of document.querySelectorAll(`a[data-article-of=${figure.id}]`)) link.setAttribute('href', href);
  });

  const [table, setTable] = useState<{ FrameTable: typeof FrameTable }>();
  useLayoutEffect(() => {
    if (open.table) import('./frame-table.tsx').then(setTable, () => live.fail('The frame table'));
  }, [open.table]);

  const openInLab = useWhenWorkedOut(live, () =>
    import('./links/open-in-lab.ts').then((loaded) => loaded.openInLab(live, place)).catch(() => live.fail('The lab')),
  );

  const opener = (panel: Panel, label: string, short = label): VNode => (
    <button
      type="button"
      aria-label={label}
      aria-expanded={open[panel] ?? false}
      onClick={() => setOpen({ ...open, [panel]: !open[panel] })}
    >
      {wording(label, short)}
    </button>
  );

  return (
    <>
      <div class="footer">
        <p>{figure.caption}</p>
        <div class="actions">
          {place !== 'article' && (
            <a href={articlePath(figure)} data-article-of={figure.id} target={place === 'embed' ? '_blank' : undefined}>
              {place === 'embed' ? 'On Wishdir' : 'In the article'}
            </a>
          )}
          {figure.spatial && (
            <button
              type="button"
              aria-label="3D view"
              aria-pressed={!!live.state.in3d}
              onClick={() => live.change({ in3d: !live.state.in3d })}
            >
              {wording('3D view', '3D')}
            </button>
          )}
          {tucked.length > 0 && opener('settings', changed > 0 ? `Settings (${changed})` : 'Settings')}
          {opener('table', 'Frame table', 'Table')}
          <button type="button" aria-label="Open in lab" onClick={openInLab}>
            {wording('Open in lab', 'Lab')}
          </button>
          <button type="button" onClick={live.reset}>
            Reset
          </button>
        </div>
      </div>
      <div hidden={!open.settings || tucked.length === 0}>
        <ParamControls live={live} group="tucked" />
      </div>
      {open.table && table && <table.FrameTable live={live} />}
    </>
  );
}
