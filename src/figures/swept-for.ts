import type { Figure } from './define.ts';
import { runSweep, sweepKey } from './evaluate.tsx';
import { type Settings, settingsOf } from './state.ts';

/** Kept by figure object, so that editing a figure under the dev server forgets its sweeps. */
const sweeps = new WeakMap<Figure, Map<string, unknown>>();

/** A figure's sweep, run once however many pages, pictures, sentences and tests need it. */
export function sweptFor(figure: Figure, settings: Settings = settingsOf(figure.params)): unknown {
  const known = sweeps.get(figure) ?? new Map<string, unknown>();
  const key = sweepKey(figure, settings);
  if (!known.has(key)) sweeps.set(figure, known.set(key, runSweep(figure, settings)));
  return known.get(key);
}
