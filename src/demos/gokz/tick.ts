import { csgo } from '../../movement/games/index.ts';
import type { Settings } from '../../movement/run.ts';
import { type DemoFrame, NO_PUNCH } from '../demo.ts';

export type Tick = Pick<
  DemoFrame,
  'pitch' | 'yaw' | 'forward' | 'side' | 'buttons' | 'origin' | 'velocity' | 'onGround' | 'ducked'
>;

/** What the two versions of the format have in common. */
export interface Replay {
  map: string;
  mode: number;
  ticksPerSecond: number;
  /** How many ticks the header promises. */
  promised: number;
  /** Each tick holds the command that led to it. */
  ticks: Tick[];
}

/** What a replay does not hold. */
const UNRECORDED = { map: 0, alive: true, up: 0, inDuck: false, duckTimer: 0, stamina: 0, waterLevel: 0 };

export function frameOf(tick: Tick, number: number, msec: number, settings: Settings): DemoFrame {
  const { eye } = tick.ducked ? csgo.body.ducked : csgo.body.standing;
  return { number, time: (number * msec) / 1000, msec, viewZ: eye, punch: NO_PUNCH, settings, ...UNRECORDED, ...tick };
}
