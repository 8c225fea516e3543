import type { VNode } from 'preact';
import { runsOverTime } from '../figures/evaluate.tsx';
import { Menu, type MenuItem } from './controls/menu.tsx';
import { settingsOutOfView } from './controls/placement.ts';
import { useCopy } from './hooks/use-copy.ts';
import type { LiveFigure } from './hooks/use-figure.ts';
import { useWhenWorkedOut } from './hooks/use-when-worked-out.ts';
import type { Place } from './links/address.ts';
import { figurePath } from './links/paths.ts';
import { sharedState } from './links/share-link.ts';
import type { OpenPanels, Panel } from './panels.tsx';

interface MoreMenuProps {
  live: LiveFigure;
  place: Place;
  panels: OpenPanels;
  /** Shows a link that the clipboard refused. */
  showLink(link: string): void;
}

/** All that a figure can do and does not show at rest. */
export function MoreMenu({ live, place, panels, showLink }: MoreMenuProps): VNode {
  const { evaluation, state } = live;
  const { figure } = evaluation;
  const in3d = state.view === '3d';
  const outOfView = settingsOutOfView(evaluation);
  // What follows the reader's own game is their default, and the game's note names it.
  const changed = outOfView
    .filter((name) => name in live.brief.tweaks && !(name in live.followed))
    .map((name) => figure.params[name]?.label);
  const { copied, copy } = useCopy();

  async function copyLink(): Promise<void> {
    const link = location.origin + figurePath(figure, sharedState(live));
    if (!(await copy(() => navigator.clipboard.writeText(link)))) showLink(link);
  }

  const openInLab = useWhenWorkedOut(live, () =>
    import('./links/open-in-lab.ts').then((loaded) => loaded.openInLab(live, place)).catch(() => live.fail('The lab')),
  );

  const play = useWhenWorkedOut(live, () =>
    import('./links/open-in-lab.ts')
      .then((loaded) => loaded.openInPlayground(live, place))
      .catch(() => live.fail('The playground')),
  );

  const hasGhost = evaluation.marked?.ghost;
  const toggleGhost = useWhenWorkedOut(live, () =>
    import('./marks/ghost.ts').then(
      ({ withGhost }) => live.change({ marks: withGhost(state.marks, hasGhost ? undefined : live.diagram) }),
      () => live.fail('The ghost'),
    ),
  );

  function opener(panel: Panel, label: string, detail?: string): MenuItem {
    return { label, detail, on: panels.isOpen(panel), act: () => panels.toggle(panel) };
  }

  const items = [
    live.hasEyes && { label: 'Play this yourself', act: play },
    figure.spatial && { label: '3D view', on: in3d, act: () => live.change({ view: in3d ? undefined : '3d' }) },
    outOfView.length > 0 &&
      opener('settings', 'Settings', changed.length > 0 ? `Changed: ${changed.join(', ')}` : undefined),
    runsOverTime(evaluation) && opener('steps', 'Step and slow down'),
    opener('table', 'Frame table'),
    opener('notes', 'Title and notes'),
    { label: hasGhost ? 'Remove the ghost' : 'Pin as a ghost', act: toggleGhost },
    { label: 'Open in the lab', act: openInLab },
    { label: copied ? 'Copied' : 'Copy link', staysOpen: true, act: copyLink },
    { label: 'Reset', act: live.reset },
  ];

  return (
    <Menu id={`${figure.id}-more`} items={items}>
      More
      {changed.length > 0 && (
        <span class="badge" title="Settings that differ from the default">
          {changed.length}
          <span class="visually-hidden"> changed in Settings</span>
        </span>
      )}
    </Menu>
  );
}
