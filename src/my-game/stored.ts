import type { Game } from '../movement/game.ts';
import { GAMES } from '../movement/games/index.ts';
import type { Settings } from '../movement/run.ts';
import { LONGEST_MSEC, MOUSE_RANGES, type Mouse, type MyGame, USUAL_MOUSE } from './my-game.ts';

/** MyGame.astro reads the same key and hears the same event, before any module has loaded. */
const GAME_KEY = 'my-game';
const CHANGE_EVENT = 'my-choice';
const MOUSE_KEY = 'mouse';
const VERSION = 1;

type Fields = Record<string, unknown>;

/** Where storage is blocked or full, a choice lasts for this page. */
const unsaved = new Map<string, Fields>();

function read(key: string): Fields {
  try {
    const fields = unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? '');
    return fields.version === VERSION ? fields : {};
  } catch {
    return {};
  }
}

function write(key: string, changes: object): void {
  const fields = { version: VERSION, ...changes };
  try {
    localStorage.setItem(key, JSON.stringify(fields));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, fields);
  }
}

function announce(): void {
  dispatchEvent(new CustomEvent(CHANGE_EVENT, { detail: { game: read(GAME_KEY), mouse: read(MOUSE_KEY) } }));
}

function isWithin(value: unknown, [lowest, highest]: readonly [number, number]): value is number {
  return typeof value === 'number' && value >= lowest && value <= highest;
}

function soundSettings({ defaults, settingFacts }: Game, settings: unknown): Settings {
  const sound = Object.entries<Settings[string]>(Object(settings)).filter(([name, value]) => {
    const { options, range = [0, Infinity] } = settingFacts[name] ?? {};
    if (typeof value !== typeof defaults[name]) return false;
    return typeof value === 'number' ? isWithin(value, range) : (options?.includes(String(value)) ?? true);
  });
  return Object.fromEntries(sound);
}

/** The reader's choice, if they have made one. Whatever part of it is damaged falls back to the game's own. */
export function myGame(): MyGame | undefined {
  const { game: id, name, msec, settings, standsInFor } = read(GAME_KEY);
  const game = GAMES.find((each) => each.id === id);
  if (!game) return undefined;
  const playable = isWithin(msec, [1, LONGEST_MSEC]) && (!game.frame.wholeMsec || Number.isInteger(msec));
  return {
    game,
    name: typeof name === 'string' ? name : game.name,
    msec: playable ? msec : game.frame.usualMsec,
    settings: soundSettings(game, settings),
    ...(typeof standsInFor === 'string' && { standsInFor }),
  };
}

export function setMyGame(mine: MyGame | undefined): void {
  write(GAME_KEY, { ...mine, game: mine?.game.id });
  announce();
}

function soundMouse(fields: Fields): Partial<Mouse> {
  const sound = Object.entries(MOUSE_RANGES).filter(([name, range]) => isWithin(fields[name], range));
  return Object.fromEntries(sound.map(([name]) => [name, fields[name]]));
}

/** Only what the reader has entered. */
export function enteredMouse(): Partial<Mouse> {
  const mouse = soundMouse(read(MOUSE_KEY));
  if (mouse.sensitivity) return mouse;
  // The playground once kept the sensitivity among its own settings, and may save those again without it.
  const earlier = soundMouse(read('playground'));
  if (earlier.sensitivity) write(MOUSE_KEY, Object.assign(mouse, earlier));
  return mouse;
}

export function myMouse(): Mouse {
  return { ...USUAL_MOUSE, ...enteredMouse() };
}

/** A value outside `MOUSE_RANGES` changes nothing. */
export function setMyMouse(changes: Partial<Mouse>): void {
  write(MOUSE_KEY, { ...enteredMouse(), ...soundMouse(changes) });
  announce();
}

/** Whether the last choice will be there on the next page. */
export function isKept(): boolean {
  return unsaved.size === 0;
}

/** Calls `listener` when the game or the mouse changes, in this tab or another. Gives a way to stop. */
export function onMyChoice(listener: () => void): () => void {
  const stop = new AbortController();
  const hear = (event: Event): void => {
    // A page that Back restores has missed what changed meanwhile. Clearing storage names no key.
    const { key, persisted = true } = event as Partial<StorageEvent & PageTransitionEvent>;
    if (persisted && (!key || key === GAME_KEY || key === MOUSE_KEY)) listener();
  };
  for (const type of [CHANGE_EVENT, 'storage', 'pageshow']) addEventListener(type, hear, { signal: stop.signal });
  return () => stop.abort();
}
