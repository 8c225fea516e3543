import { render } from 'preact';
import type { LiveFigure } from '../hooks/use-figure.ts';
import { sharedState } from '../links/share-link.ts';
import { loadMarks } from '../marks/load.ts';
import { throughEyes } from '../through-eyes.tsx';
import { serverDrawsPictures } from './hosting.ts';
import { ShareDialog } from './share-dialog.tsx';
import { type Shared, sharedFigure } from './subject.ts';

export async function showShareDialog(shared: Shared): Promise<void> {
  const drawsPictures = await serverDrawsPictures();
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
  render(<ShareDialog shared={shared} drawsPictures={drawsPictures} onClose={() => dialog.close()} />, dialog);
  dialog.showModal();
}

/** Opens on the figure as it is now. This module, and the exporters behind it, load only when a reader shares. */
export async function openShareDialog(live: LiveFigure): Promise<void> {
  const { diagram, state } = live;
  const { addTo } = await loadMarks(diagram.figure, state.marks);
  // What is shared is the same for everyone, so it is drawn with the usual mouse and not the reader's.
  const evaluation = addTo(state.view === 'eyes' ? throughEyes(diagram) : diagram);
  await showShareDialog(sharedFigure(evaluation, sharedState(live), live.playback.pace, location.origin));
}
