import { render } from 'preact';
import { evaluate } from '../../figures/evaluate.tsx';
import type { LiveFigure } from '../hooks/use-figure.ts';
import { sharedState } from '../links/share-link.ts';
import { ShareDialog } from './share-dialog.tsx';
import { type Shared, sharedFigure } from './subject.ts';

export function showShareDialog(shared: Shared): void {
  if (document.querySelector('dialog.share')) return;
  const dialog = Object.assign(document.createElement('dialog'), {
    className: 'share',
    ariaLabel: `Share this ${shared.noun}`,
  });
  dialog.setAttribute('closedby', 'any');
  dialog.addEventListener('close', () => {
    render(null, dialog);
    dialog.remove();
  });
  document.body.append(dialog);
  render(<ShareDialog shared={shared} onClose={() => dialog.close()} />, dialog);
  dialog.showModal();
}

/** Opens on the figure as it is now. This module, and the exporters behind it, load only when a reader shares. */
export function openShareDialog(live: LiveFigure): void {
  // A picture must not keep a map that the worker is still replacing.
  const evaluation =
    live.progress === undefined ? live.evaluation : evaluate(live.evaluation.figure, live.evaluation.settings);
  showShareDialog(sharedFigure(evaluation, sharedState(live), live.playback.pace, location.origin));
}
