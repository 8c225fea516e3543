import { type Action, actionOf } from '../input/bindings.ts';
import { Wheel, wheelInput } from '../input/wheel.ts';
import type { Playground } from '../playground.ts';

/** Feeds the keyboard and the mouse to the playground for as long as a player is playing. */
export function listenToDevices(playground: Playground, trigger: (action: Action) => void): void {
  const wheel = new Wheel();

  function listen<K extends keyof DocumentEventMap>(type: K, handle: (event: DocumentEventMap[K]) => void): void {
    const isPlaying = (): boolean => playground.running && playground.driver === 'player';
    document.addEventListener(type, (event) => isPlaying() && handle(event), { passive: false });
  }

  function route(event: Event, input: string, act: (action: Action) => void): void {
    const action = actionOf(playground.preferences.bindings, input);
    // Tab would take the focus, and with it the keys, out of the page.
    if (action || !(event instanceof KeyboardEvent) || input === 'Tab') event.preventDefault();
    if (action) act(action);
  }

  function press(event: KeyboardEvent | MouseEvent, input: string): void {
    route(event, input, (action) => {
      playground.buttons.of(action).press(input);
      if (!('repeat' in event && event.repeat)) trigger(action);
    });
  }

  function release(event: Event, input: string): void {
    route(event, input, (action) => playground.buttons.of(action).release(input));
  }

  listen('keydown', (event) => press(event, event.code));
  listen('keyup', (event) => release(event, event.code));
  listen('mousedown', (event) => press(event, `Mouse${event.button}`));
  listen('mouseup', (event) => release(event, `Mouse${event.button}`));
  listen('contextmenu', (event) => event.preventDefault());
  listen('wheel', (event) =>
    route(event, wheelInput(event), (action) => {
      const notches = wheel.notchesIn(event);
      playground.buttons.of(action).roll(notches);
      if (notches > 0) trigger(action);
    }),
  );
  listen('mousemove', ({ movementX, movementY }) => {
    const { sensitivity, invert } = playground.preferences;
    playground.look.move(movementX, invert ? -movementY : movementY, sensitivity);
  });
}
