import { type Action, canCloseTab, inputName, rebound } from '../input/bindings.ts';
import type { Playground } from '../playground.ts';
import { amended, DEFAULT_PREFERENCES, type Preferences, savePreferences } from '../preferences.ts';
import { wheelInput } from './devices.ts';
import { part, write } from './dom.ts';

/** Waits for a key, a button or a notch. Gives '' for Delete, and nothing for Escape or a lost focus. */
function nextInput(): Promise<string | undefined> {
  const done = new AbortController();
  const options = { signal: done.signal, capture: true, passive: false };
  return new Promise((resolve) => {
    const take = (event: Event, input: string | undefined): void => {
      event.preventDefault();
      done.abort();
      resolve(input);
    };
    const keys: Record<string, string | undefined> = { Escape: undefined, Delete: '' };
    addEventListener('keydown', (event) => take(event, event.code in keys ? keys[event.code] : event.code), options);
    // Taken on release, and for the left button on the click, so that nothing else answers to the same press.
    addEventListener('mouseup', (event) => event.button > 0 && take(event, `Mouse${event.button}`), options);
    addEventListener('contextmenu', (event) => take(event, 'Mouse2'), options);
    addEventListener('wheel', (event) => take(event, wheelInput(event)), options);
    addEventListener('blur', (event) => take(event, undefined), { signal: done.signal });
    addEventListener(
      'click',
      (event) => {
        event.stopPropagation();
        take(event, 'Mouse0');
      },
      options,
    );
  });
}

/** Keeps the settings form, the playground's preferences and the saved ones in step. */
export function connectSettings(playground: Playground, changed: () => void): void {
  const form = part('settings');
  const fields = [...form.querySelectorAll('input')];
  const slots = [...form.querySelectorAll<HTMLButtonElement>('[data-action]')];
  const slotOf = ({ dataset }: HTMLElement): [Action, number] => [dataset['action'] as Action, Number(dataset['slot'])];

  function show(): void {
    const { preferences } = playground;
    for (const field of fields) {
      const value = preferences[field.name as keyof Preferences];
      if (typeof value === 'boolean') field.checked = value;
      else field.value = String(value);
    }
    for (const button of slots) {
      const [action, slot] = slotOf(button);
      write(button, inputName(preferences.bindings[action][slot] ?? ''));
    }
    for (const key of document.querySelectorAll<HTMLElement>('[data-keys]')) {
      const inputs = preferences.bindings[key.dataset['keys'] as Action].filter(Boolean);
      write(
        key,
        inputs
          .slice(0, key.dataset['all'] === undefined ? 1 : 2)
          .map(inputName)
          .join(' or ') || 'None',
      );
    }
    part('control-warning').hidden = !canCloseTab(preferences.bindings);
  }

  function adopt(preferences: Preferences): void {
    playground.preferences = preferences;
    part('unsaved').hidden = savePreferences(() => localStorage, preferences);
    show();
    changed();
  }

  for (const field of fields) {
    field.addEventListener('change', () => {
      const value = field.type === 'checkbox' ? field.checked : field.valueAsNumber;
      adopt(amended(playground.preferences, { [field.name]: value }));
    });
  }
  for (const button of slots) {
    button.addEventListener('click', async () => {
      write(button, 'Press…');
      const input = await nextInput();
      const { preferences } = playground;
      if (input === undefined) show();
      else adopt({ ...preferences, bindings: rebound(preferences.bindings, ...slotOf(button), input) });
    });
  }
  part('defaults').addEventListener('click', () => adopt(DEFAULT_PREFERENCES));
  show();
}
