import type { CostKind } from './habit.ts';
import type { Change } from './what-if.ts';

/** The figure that explains a mistake, and the values of its parameters that show this jump. */
export interface Why {
  figure: string;
  values: Record<string, number | string>;
  /** The values that the advised change would have, where the figure can draw it as a ghost. */
  mended?: Record<string, number | string>;
}

/** A mistake that a jump may have, and the change that would mend it. Only a replay tells whether it is worth anything. */
export interface Idea {
  kind: CostKind;
  change: Change | undefined;
  sentence: string;
  why: Why;
  /** The strafe in which most of it happened, counted from 1. */
  strafe?: number | undefined;
}

export function framesInWords(count: number): string {
  return `${count} ${count === 1 ? 'frame' : 'frames'}`;
}
