import { greatest, rollup, sum } from 'd3-array';
import type { Cost } from './costs.ts';

/** Each kind of mistake, as a habit over a whole demo, and what to do instead. */
const HABITS = {
  overlap: ['Holding A and D together', 'Let go of one key as you press the other.'],
  'dead-air': ['Flying with no strafe key down', 'Press the next key as you let go of the last.'],
  forward: ['Holding W or S in the air', 'Let go as you jump, and strafe with A and D alone.'],
  'wrong-key': ['Changing key out of step with the mouse', 'Change key at the moment that the mouse turns back.'],
  'no-strafe': ['Not strafing', 'Hold A as you turn left, and D as you turn right.'],
  'slow-mouse': ['Turning the mouse too slowly', 'Keep your rhythm, and sweep wider.'],
  'fast-mouse': ['Turning the mouse too fast', 'Keep your rhythm, and sweep narrower.'],
  'few-strafes': ['Making too few strafes', 'Fit two more into each jump.'],
  'late-hop': ['Hopping late', 'Start to scroll just before you land.'],
  cap: ['Jumping over the speed cap', 'Take off a little slower.'],
  prestrafe: ['A slow prestrafe', 'Build more speed before you jump.'],
  'no-duck': ['Landing without a duck', 'Press duck just before the floor, and hold it.'],
  'early-duck': ['Ducking too early', 'Wait until just before the floor.'],
  edge: ['Jumping before the edge', 'Run on a little further before you jump.'],
} as const;

export type CostKind = keyof typeof HABITS;

/** The kind of mistake that cost most over a whole demo. */
export interface Habit {
  kind: CostKind;
  name: string;
  advice: string;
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
  if (!worst) return null;
  const [name, advice] = HABITS[worst[0]];
  return { kind: worst[0], name, advice, ...worst[1] };
}
