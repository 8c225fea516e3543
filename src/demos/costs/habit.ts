import { greatest, rollup, sum } from 'd3-array';
import type { Cost } from './costs.ts';

/** Each kind of mistake, as a habit over a whole demo. */
const HABITS = {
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

/** The kind of mistake that cost most over a whole demo. */
export interface Habit {
  kind: CostKind;
  name: string;
  /** How many jumps had it, and what it cost each on average. */
  jumps: number;
  meanGain: number;
  /** The take-off frame of the jump in which it cost most. */
  worstFrame: number;
}

export function costliestHabit(jumps: readonly { frame: number; costs: readonly Cost[] }[]): Habit | null {
  const all = jumps.flatMap(({ frame, costs }) => costs.map(({ kind, gain }) => ({ kind, gain, frame })));
  const habits = rollup(
    all,
    (group) => ({
      jumps: group.length,
      meanGain: sum(group, ({ gain }) => gain) / group.length,
      worstFrame: greatest(group, ({ gain }) => gain)?.frame ?? 0,
    }),
    ({ kind }) => kind,
  );
  const worst = greatest(habits, ([, { jumps, meanGain }]) => jumps * meanGain);
  return worst ? { kind: worst[0], name: HABITS[worst[0]], ...worst[1] } : null;
}
