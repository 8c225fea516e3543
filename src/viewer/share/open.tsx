import { render } from 'preact';
import type { LiveFigure } from '../hooks/use-figure.ts';
import { sharedState } from '../links/share-link.ts';
import { throughEyes } from '../through-eyes.tsx';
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
  // What is shared is the same for everyone, so it is drawn with the usual mouse and not the reader's.
  const evaluation = live.state.view === 'eyes' ? throughEyes(live.evaluation) : live.evaluation;
  showShareDialog(sharedFigure(evaluation, sharedState(live), live.playback.pace, location.origin));
}
