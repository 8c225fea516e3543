import { ease } from '../movement/mechanics/ease.ts';

/** A brisk half turn of the view takes a hand about this long. */
export const SWEEP_MSEC = 300;

/** The angle of a view that moves as a hand moves it, slowly at both ends, `elapsed` milliseconds after it set off. */
export function sweptTo(from: number, to: number, elapsed: number): number {
  return from + (to - from) * ease(Math.max(0, Math.min(1, elapsed / SWEEP_MSEC)));
}
