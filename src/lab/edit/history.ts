export interface History<T> {
  past: readonly T[];
  present: T;
  future: readonly T[];
  /** Identifies the drag or the typing that made the latest change. Further changes with the same gesture join that step. */
  gesture?: unknown;
}

const MOST_STEPS = 200;
/** The history holds at most this many commands and brushes, counted as though no two steps shared any. */
const MOST_WEIGHT = 3_000_000;

export function historyOf<T>(present: T): History<T> {
  return { past: [], present, future: [] };
}

/** Gives the state that a change applies to. During a gesture, that is the state from before the gesture began. */
export function baseOf<T>({ past, present, gesture: current }: History<T>, gesture?: unknown): T {
  return gesture !== undefined && gesture === current ? (past.at(-1) ?? present) : present;
}

export function record<T>(history: History<T>, next: T, weigh: (state: T) => number, gesture?: unknown): History<T> {
  if (gesture !== undefined && gesture === history.gesture) return { ...history, present: next };
  const past = [...history.past, history.present].slice(-MOST_STEPS);
  let weight = past.reduce((sum, state) => sum + weigh(state), 0);
  while (weight > MOST_WEIGHT && past.length > 1) weight -= weigh(past.shift() as T);
  return { past, present: next, future: [], gesture };
}

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  return past.length === 0
    ? history
    : { past: past.slice(0, -1), present: past.at(-1) as T, future: [present, ...future] };
}

export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  return future.length === 0 ? history : { past: [...past, present], present: future[0] as T, future: future.slice(1) };
}
