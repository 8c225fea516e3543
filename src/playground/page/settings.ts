import { myMouse, onMyChoice, setMyMouse } from '../../my-game/stored.ts';
import { isArmed } from '../course/height-stations.ts';
import { type Action, actionOf, canCloseTab, inputName, newKeyNames, rebound } from '../input/bindings.ts';
import { actsIn } from '../input/command.ts';
import type { Playground } from '../playground.ts';
import {
  amended,
  type Change,
  DEFAULT_PREFERENCES,
  loadPreferences,
  type Preferences,
  saveChange,
} from '../preferences.ts';
import { part, write } from './dom.ts';
import { watchLayout } from './key-layout.ts';
import { nextInput } from './next-input.ts';

const form = part('settings');
const fields = [...form.querySelectorAll<HTMLInputElement>('input:not([data-mouse])')];
const mouseFields = [...form.querySelectorAll<HTMLInputElement>('[data-mouse]')];
const slots = [...form.querySelectorAll<HTMLButtonElement>('[data-action]')];
/** The slot that is waiting for an input. */
let waiting: HTMLElement | undefined;

function slotOf({ dataset }: HTMLElement): [Action, number] {
  return [dataset['action'] as Action, Number(dataset['slot'])];
}

/** Fills in the form and the key hints, and hides what does nothing in this game. */
export function showSettings({ preferences, game, mine, demonstration }: Playground): void {
  const { bindings, keyNames } = preferences;
  const nameOf = (input = ''): string => inputName(input, keyNames);
  for (const button of slots) {
    const [action, slot] = slotOf(button);
    write(button, button === waiting ? 'Press…' : nameOf(bindings[action][slot]));
    (button.parentElement as HTMLElement).hidden = !actsIn(game, action);
  }
  for (const key of document.querySelectorAll<HTMLElement>('[data-keys]')) {
    const names = bindings[key.dataset['keys'] as Action].filter(Boolean).map(nameOf);
    write(key, names.slice(0, key.dataset['all'] === undefined ? 1 : 2).join(' or ') || 'None');
  }
  part('sprint-hint').hidden = !actsIn(game, 'sprint');
  part('fire-hint').hidden = !isArmed(mine);
  part('ghost-switch').hidden = !demonstration;
  part('control-warning').hidden = !canCloseTab(bindings);
}

/** Keeps the settings form, the playground's preferences and the saved ones in step, across every tab. */
export function connectSettings(playground: Playground, changed: () => void): void {
  function adopt(preferences: Preferences): void {
    playground.preferences = preferences;
    for (const field of fields) {
      const value = preferences[field.name as keyof Preferences];
      if (typeof value === 'boolean') field.checked = value;
      else field.value = String(value);
    }
    changed();
  }

  function apply(change: Change): void {
    const saved = saveChange(() => localStorage, change);
    part('unsaved').hidden = saved !== undefined;
    adopt(saved ?? change(playground.preferences));
  }

  for (const field of fields) {
    field.addEventListener('change', () => {
      const value = field.type === 'checkbox' ? field.checked : field.valueAsNumber;
      apply((old) => amended(old, { [field.name]: value }));
    });
  }
  function showMouse(): void {
    const mouse: Record<string, number> = { ...myMouse() };
    for (const field of mouseFields) field.value = String(mouse[field.name]);
  }

  // This comes before any save, because it takes over the sensitivity of version 1 settings.
  showMouse();
  onMyChoice(showMouse);
  for (const field of mouseFields)
    field.addEventListener('change', () => setMyMouse({ [field.name]: field.valueAsNumber }));
  for (const button of slots) {
    button.addEventListener('click', async () => {
      waiting = button;
      changed();
      const input = await nextInput(button);
      if (waiting === button) waiting = undefined;
      if (input === undefined) changed();
      else apply((old) => ({ ...old, bindings: rebound(old.bindings, ...slotOf(button), input) }));
    });
  }
  part('defaults').addEventListener('click', () => apply(({ keyNames }) => ({ ...DEFAULT_PREFERENCES, keyNames })));
  watchLayout((letters) => {
    const { bindings, keyNames } = playground.preferences;
    const learnt = newKeyNames(keyNames, letters).filter(([code]) => actionOf(bindings, code));
    // Saving would write over a number that is half typed.
    if (learnt.length === 0 || document.activeElement?.matches('[type=number]')) return;
    apply((old) => ({ ...old, keyNames: { ...old.keyNames, ...Object.fromEntries(learnt) } }));
  });
  const reload = (): void => adopt(loadPreferences(() => localStorage, playground.preferences));
  addEventListener('storage', reload);
  // A page that Back brings out of the browser's cache has missed the other tabs' events.
  addEventListener('pageshow', ({ persisted }) => persisted && reload());
  adopt(playground.preferences);
}
