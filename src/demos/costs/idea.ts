import type { Change } from './rehearsal.ts';

/** Each kind of mistake, as a habit over a whole demo. */
export const HABITS = {
  overlap: 'Holding A and D together',
  'dead-air': 'Flying with no strafe key down',
  forward: 'Holding W or S in the air',
  'wrong-key': 'Changing key out of step with the mouse',
  'no-strafe': 'Not strafing',
  'slow-mouse': 'Turning the mouse too slowly',
  'fast-mouse': 'Turning the mouse too fast',
  'few-strafes': 'Making too few strafes',
  'late-hop': 'Hopping late',
  cap: 'Jumping over the speed cap',
  prestrafe: 'A slow prestrafe',
  'no-duck': 'Landing without a duck',
  'early-duck': 'Ducking too early',
  edge: 'Jumping before the edge',
} as const;

export type CostKind = keyof typeof HABITS;

/** The figure that explains a mistake, and the values of its parameters that show this jump. */
export interface Why {
  figure: string;
  values: Record<string, number | string>;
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
