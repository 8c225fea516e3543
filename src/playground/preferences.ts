import { clamp } from '../drawing/geometry.ts';
import { isObject } from '../movement/check/field.ts';
import { ACTION_NAMES, type Bindings, DEFAULT_BINDINGS, type KeyNames, rebound } from './input/bindings.ts';

export const RANGES = {
  /** The field of view is horizontal, on a 4:3 screen, as the games count it. */
  fov: { min: 60, max: 130 },
  /** The speed of slow motion, in percent. */
  slowSpeed: { min: 2, max: 75 },
};

export interface Preferences extends Record<keyof typeof RANGES, number> {
  invert: boolean;
  ghost: boolean;
  guide: boolean;
  bindings: Bindings;
  keyNames: KeyNames;
}

export const DEFAULT_PREFERENCES: Preferences = {
  fov: 90,
  slowSpeed: 25,
  invert: false,
  ghost: true,
  guide: true,
  bindings: DEFAULT_BINDINGS,
  keyNames: {},
};

export type Change = (old: Preferences) => Preferences;

const KEY = 'playground';
const VERSION = 1;

/** Gives the storage. It is a function because, where storage is blocked, even reading `localStorage` throws. */
type Store = () => Pick<Storage, 'getItem' | 'setItem'>;

function bindingsFrom(saved: unknown): Bindings {
  let bindings = DEFAULT_BINDINGS;
  for (const action of ACTION_NAMES) {
    const inputs = isObject(saved) ? (saved as Record<string, unknown>)[action] : undefined;
    for (const slot of [0, 1]) {
      if (Array.isArray(inputs) && typeof inputs[slot] === 'string')
        bindings = rebound(bindings, action, slot, inputs[slot]);
    }
  }
  return bindings;
}

/** Takes each field of `changes` that makes sense, within its range, and the rest from `base`. */
export function amended(base: Preferences, changes: Record<string, unknown>): Preferences {
  const preferences = { ...base };
  for (const name of Object.keys(RANGES) as (keyof typeof RANGES)[]) {
    const value = changes[name];
    if (typeof value === 'number' && !Number.isNaN(value))
      preferences[name] = clamp(value, RANGES[name].min, RANGES[name].max);
  }
  for (const name of ['invert', 'ghost', 'guide'] as const) {
    const value = changes[name];
    if (typeof value === 'boolean') preferences[name] = value;
  }
  if (changes['bindings']) preferences.bindings = bindingsFrom(changes['bindings']);
  if (isObject(changes['keyNames'])) {
    const names = Object.entries(changes['keyNames']).filter(([, name]) => typeof name === 'string');
    preferences.keyNames = Object.fromEntries(names) as KeyNames;
  }
  return preferences;
}

/** Gives `fallback` if nothing can be read. */
export function loadPreferences(store: Store, fallback: Preferences = DEFAULT_PREFERENCES): Preferences {
  try {
    return amended(fallback, JSON.parse(store().getItem(KEY) ?? '{}'));
  } catch {
    return fallback;
  }
}

/** Changes what is saved now, which another tab may have written. Gives the result, unless it could not be kept. */
export function saveChange(store: Store, change: Change): Preferences | undefined {
  const preferences = change(loadPreferences(store));
  try {
    store().setItem(KEY, JSON.stringify({ version: VERSION, ...preferences }));
    return preferences;
  } catch {
    return undefined;
  }
}
