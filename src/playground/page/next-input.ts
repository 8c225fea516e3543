import { pixelsOf, wheelInput } from '../input/wheel.ts';

/** Waits for an input for `slot`. Gives '' for Delete, and nothing for Escape, a lost focus or a click elsewhere. */
export function nextInput(slot: HTMLElement): Promise<string | undefined> {
  const done = new AbortController();
  const options = { signal: done.signal, capture: true, passive: false };
  return new Promise((resolve) => {
    const finish = (input?: string): void => {
      done.abort();
      resolve(input);
    };
    const recording = (event: Event, input: string | undefined): void => {
      event.preventDefault();
      finish(input);
    };
    const click = (event: MouseEvent): void => {
      if (event.target !== slot) finish();
      else {
        event.stopPropagation();
        // The second half of a double click only chose the slot.
        if (event.detail === 1) recording(event, 'Mouse0');
      }
    };
    const keys: Record<string, string | undefined> = { Escape: undefined, Delete: '' };
    addEventListener(
      'keydown',
      (event) => recording(event, event.code in keys ? keys[event.code] : event.code),
      options,
    );
    // Buttons are taken on release, and the left one on the click, so that nothing else answers to the same press.
    addEventListener('mouseup', (event) => event.button > 0 && recording(event, `Mouse${event.button}`), options);
    addEventListener('click', click, options);
    addEventListener('contextmenu', (event) => recording(event, 'Mouse2'), options);
    addEventListener('wheel', (event) => pixelsOf(event) !== 0 && recording(event, wheelInput(event)), options);
    addEventListener('blur', () => finish(), { signal: done.signal });
  });
}
