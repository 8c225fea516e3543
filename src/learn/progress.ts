import type { MyGame } from '../my-game/my-game.ts';
import { PACES, STEPS } from './steps.ts';

/** For each step's id, how many of its paces have been passed. */
export type Progress = Readonly<Record<string, number>>;

const KEY = 'learn';
const VERSION = 1;

/** A function, because where storage is blocked even naming `localStorage` throws. */
type Store = () => Pick<Storage, 'getItem' | 'setItem'>;

/** Another server is another skill, so each has its own progress. */
export function courseKey({ game, msec, settings }: MyGame): string {
  return [
    game.id,
    msec,
    ...Object.entries(settings)
      .map((setting) => setting.join('='))
      .sort(),
  ].join(' ');
}

function readAll(store: Store): Record<string, Progress | undefined> {
  try {
    return { ...JSON.parse(store().getItem(KEY) ?? '').courses };
  } catch {
    return {};
  }
}

export function loadProgress(store: Store, mine: MyGame): Progress {
  const saved = readAll(store)[courseKey(mine)];
  const sound = (passed = 0): number => (Number.isInteger(passed) ? Math.max(0, Math.min(PACES.length, passed)) : 0);
  return Object.fromEntries(STEPS.map(({ id }) => [id, sound(saved?.[id])]));
}

/** The further of the two on every step, so that no tab undoes another's work. */
export function merged(one: Progress, other: Progress): Progress {
  return Object.fromEntries(STEPS.map(({ id }) => [id, Math.max(one[id] ?? 0, other[id] ?? 0)]));
}

/** Says whether it was kept. */
export function saveProgress(store: Store, mine: MyGame, progress: Progress): boolean {
  try {
    const courses = { ...readAll(store), [courseKey(mine)]: progress };
    store().setItem(KEY, JSON.stringify({ version: VERSION, courses }));
    return true;
  } catch {
    return false;
  }
}

/** The number of the first step that is not yet passed at full speed, or that of the finish. */
export function nextStep(progress: Progress): number {
  const index = STEPS.findIndex(({ id }) => (progress[id] ?? 0) < PACES.length);
  return index < 0 ? STEPS.length : index;
}
