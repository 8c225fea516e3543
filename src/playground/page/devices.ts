import { myMouse, onMyChoice } from '../../my-game/stored.ts';
import { type Action, actionOf } from '../input/bindings.ts';
import type { Buttons } from '../input/buttons.ts';
import type { Look } from '../input/look.ts';
import { Wheel, wheelInput } from '../input/wheel.ts';
import type { Preferences } from '../preferences.ts';

/** Whatever the keyboard and the mouse drive. */
export interface Driven {
  buttons: Buttons;
  look: Look;
  preferences: Preferences;
}

/** Feeds the keyboard and the mouse to a game for as long as `isPlaying`. Gives a way to stop. */
export function listenToDevices(
  driven: Driven,
  isPlaying: () => boolean,
  trigger?: (action: Action) => void,
): () => void {
  const stop = new AbortController();
  const wheel = new Wheel();
  let { sensitivity } = myMouse();
  const stopHearing = onMyChoice(() => {
    ({ sensitivity } = myMouse());
  });

  function listen<K extends keyof DocumentEventMap>(type: K, handle: (event: DocumentEventMap[K]) => void): void {
    document.addEventListener(type, (event) => isPlaying() && handle(event), { passive: false, signal: stop.signal });
  }

  function route(event: Event, input: string, act: (action: Action) => void): void {
    const action = actionOf(driven.preferences.bindings, input);
    // Tab would take the focus, and with it the keys, out of the page.
    if (action || !(event instanceof KeyboardEvent) || input === 'Tab') event.preventDefault();
    if (action) act(action);
  }

  function press(event: KeyboardEvent | MouseEvent, input: string): void {
    route(event, input, (action) => {
      driven.buttons.of(action).press(input);
      if (!('repeat' in event && event.repeat)) trigger?.(action);
    });
  }

  function release(event: Event, input: string): void {
    route(event, input, (action) => driven.buttons.of(action).release(input));
  }

  listen('keydown', (event) => press(event, event.code));
  listen('keyup', (event) => release(event, event.code));
  listen('mousedown', (event) => press(event, `Mouse${event.button}`));
  listen('mouseup', (event) => release(event, `Mouse${event.button}`));
  listen('contextmenu', (event) => event.preventDefault());
  listen('wheel', (event) =>
    route(event, wheelInput(event), (action) => {
      const notches = wheel.notchesIn(event);
      driven.buttons.of(action).roll(notches);
      if (notches > 0) trigger?.(action);
    }),
  );
  listen('mousemove', ({ movementX, movementY }) => {
    const { invert } = driven.preferences;
    driven.look.move(movementX, invert ? -movementY : movementY, sensitivity);
  });
  return () => {
    stop.abort();
    stopHearing();
  };
}
