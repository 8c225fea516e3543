export const ACTIONS = {
  forward: 'Forward',
  back: 'Back',
  left: 'Left',
  right: 'Right',
  jump: 'Jump',
  duck: 'Duck',
  walk: 'Walk',
  sprint: 'Sprint',
  use: 'Use',
  fire: 'Fire',
  weapon: 'Next weapon',
  restart: 'Restart',
  slow: 'Slow motion',
  game: 'Next game',
  station: 'Next station',
  lab: 'Open in lab',
} as const;

export type Action = keyof typeof ACTIONS;

/** Each input is a `KeyboardEvent.code`, `Mouse0` to `Mouse4`, `WheelUp` or `WheelDown`. An empty one is unbound. */
export type Bindings = Record<Action, readonly [string, string]>;

export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

/** Duck is not on Ctrl, as it is in the games: with W that would close the tab. */
export const DEFAULT_BINDINGS: Bindings = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  jump: ['Space', 'WheelUp'],
  duck: ['ShiftLeft', 'WheelDown'],
  walk: ['KeyZ', ''],
  sprint: ['KeyF', ''],
  use: ['KeyE', ''],
  fire: ['Mouse0', ''],
  weapon: ['KeyQ', ''],
  restart: ['KeyR', ''],
  slow: ['KeyT', ''],
  game: ['KeyG', ''],
  station: ['KeyN', ''],
  lab: ['KeyL', ''],
};

export function actionOf(bindings: Bindings, input: string): Action | undefined {
  return input ? ACTION_NAMES.find((action) => bindings[action].includes(input)) : undefined;
}

/** Puts an input in one of an action's two slots, and takes it from wherever it was. */
export function rebound(bindings: Bindings, action: Action, slot: number, input: string): Bindings {
  const entries = ACTION_NAMES.map((name) => [
    name,
    bindings[name].map((old, index) => {
      if (name === action && index === slot) return input;
      return old === input ? '' : old;
    }),
  ]);
  return Object.fromEntries(entries);
}

/** Whether ordinary play could press the browser's shortcut for closing the tab. */
export function canCloseTab(bindings: Bindings): boolean {
  return Object.values(bindings).some((inputs) => inputs.some((input) => /^(Control|Meta)/.test(input)));
}

const BUTTONS: Record<string, string> = { Mouse0: 'Left click', Mouse1: 'Middle click', Mouse2: 'Right click' };

/** What the reader's keyboard has on a key, by its code, where the code itself does not say. */
export type KeyNames = Readonly<Record<string, string>>;

/** The names that `known` has wrong, given what some keys type. Keys of other alphabets bear the US letters too. */
export function newKeyNames(known: KeyNames, letters: [code: string, letter: string][]): [string, string][] {
  return letters
    .filter(([code, letter]) => !/^(Digit|Numpad|Space)/.test(code) && /[\p{Script=Latin}\P{L}]/u.test(letter))
    .map(([code, letter]): [string, string] => [code, letter === 'ß' ? letter : letter.toUpperCase()])
    .filter(([code, name]) => name !== inputName(code, known));
}

export function inputName(input: string, keyNames: KeyNames = {}): string {
  if (!input) return 'None';
  const words = input
    .replace(/^(Key|Digit)/, '')
    .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$2$1')
    .replace(/^Mouse(\d)/, (_, button) => `Mouse ${Number(button) + 1}`);
  return keyNames[input] ?? BUTTONS[input] ?? words.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
