import { clamp } from '../../../drawing/geometry.ts';

/** What the hands did on one frame. Both count left as positive, the way that yaw grows. */
export interface Stroke {
  /** Degrees. */
  turn: number;
  /** 1 for A, −1 for D, 0 for neither. */
  key: number;
}

export const IDLE: Stroke = { turn: 0, key: 0 };

/** A frame is two base-36 digits, which hold one of three keys and one of 431 turns. Links rely on this for ever. */
const [BASE, DIGITS, KEYS] = [36, 2, 3];
const [STEPS_PER_DEGREE, MOST_STEPS] = [10, 215];

/** Ends the input while the reader is still playing. It is half a frame, so unpacking drops it. */
export const UNDERWAY = '0';

export function isUnderway(text: string): boolean {
  return text.length % DIGITS > 0;
}

/** Enough characters for the longest jump. */
export const LONGEST_INPUT = 128 * DIGITS;

function stepsOf(turn: number): number {
  return clamp(Math.round(turn * STEPS_PER_DEGREE), -MOST_STEPS, MOST_STEPS);
}

/** The nearest turn that a frame can hold. */
export function storableTurn(turn: number): number {
  return stepsOf(turn) / STEPS_PER_DEGREE;
}

export function packStrokes(strokes: readonly Stroke[]): string {
  const digitsOf = ({ turn, key }: Stroke): string =>
    ((stepsOf(turn) + MOST_STEPS) * KEYS + key + 1).toString(BASE).padStart(DIGITS, '0');
  return strokes.map(digitsOf).join('');
}

/** Half a frame at the end, as a cut-off link leaves, is dropped. */
export function unpackStrokes(text: string): Stroke[] {
  return Array.from({ length: Math.floor(text.length / DIGITS) }, (_, frame) => {
    const code = Number.parseInt(text.slice(frame * DIGITS, (frame + 1) * DIGITS), BASE);
    return { turn: (Math.floor(code / KEYS) - MOST_STEPS) / STEPS_PER_DEGREE, key: (code % KEYS) - 1 };
  });
}
