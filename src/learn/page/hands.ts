import { inputName } from '../../playground/input/bindings.ts';
import { listenToDevices } from '../../playground/page/devices.ts';
import type { Preferences } from '../../playground/preferences.ts';
import type { Practice } from '../practice.ts';
import type { Words } from '../steps.ts';

export function wordsFor({ bindings, keyNames }: Preferences, pad: boolean): Words {
  const [forward = '', left = '', right = '', jump = ''] = (['forward', 'left', 'right', 'jump'] as const).map(
    // The steps speak of holding these down, which cannot be done with the wheel.
    (action) =>
      inputName(bindings[action].find((input) => input && !input.startsWith('Wheel')) ?? bindings[action][0], keyNames),
  );
  return { pad, forward, left, right, jump };
}

/** First person needs a mouse that the page can take, and WebGL to keep up with it. */
export function canUseMouse(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null && 'requestPointerLock' in Element.prototype && matchMedia('(any-pointer: fine)').matches;
}

/** Feeds the keyboard and the captured mouse to a practice. Gives a way to stop. */
export function driveWithMouse({ buttons, look }: Practice, saved: Preferences): () => void {
  // Both ways of the wheel jump here: see `Practice`.
  const preferences = { ...saved, bindings: { ...saved.bindings, duck: ['WheelUp', 'WheelDown'] as const } };
  return listenToDevices({ buttons, look, preferences }, () => true);
}

/** On the pad the pointer is the thumb, and the jump key stands in for the other thumb. Gives a way to stop. */
export function listenToJumpKey({ bindings }: Preferences, jump: (down: boolean) => void): () => void {
  const stop = new AbortController();
  function hear(event: KeyboardEvent): void {
    const isForControl = (event.target as Element).closest('a, input, select, button:not(.jump)');
    if (!bindings.jump.includes(event.code) || isForControl) return;
    event.preventDefault();
    if (!event.repeat) jump(event.type === 'keydown');
  }
  for (const type of ['keydown', 'keyup'] as const) document.addEventListener(type, hear, { signal: stop.signal });
  return () => stop.abort();
}
