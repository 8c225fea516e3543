import { render } from 'preact';
import { Chooser } from './chooser.tsx';
// The styles travel with this module, so that no page loads them before they are asked for.
import styles from './dialog.css?inline';

/** Opens the "I play" dialog, at the reader's mouse if `atMouse`. */
export function openChooser(atMouse: boolean): void {
  if (document.getElementById('my-game')) return;
  const dialog = Object.assign(document.createElement('dialog'), { id: 'my-game' });
  dialog.setAttribute('aria-labelledby', 'my-game-title');
  dialog.setAttribute('closedby', 'any');
  dialog.addEventListener('close', () => {
    render(null, dialog);
    dialog.remove();
  });
  document.body.append(dialog);
  render(
    <>
      <style>{styles}</style>
      <Chooser close={() => dialog.close()} />
    </>,
    dialog,
  );
  dialog.showModal();
  dialog.querySelector<HTMLElement>(atMouse ? '[name=sensitivity]' : ':checked')?.focus();
}
