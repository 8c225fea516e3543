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
  /** Each with the command that led to it. */
  ticks: Tick[];
}

export function frameOf(tick: Tick, number: number, msec: number, settings: Settings): DemoFrame {
  const { pitch, yaw, forward, side, buttons, origin, velocity, onGround, ducked } = tick;
  return {
    number,
    time: (number * msec) / 1000,
    map: 0,
    alive: true,
    msec,
    pitch,
    yaw,
    forward,
    side,
    up: 0,
    buttons,
    origin,
    velocity,
    onGround,
    ducked,
    inDuck: false,
    duckTimer: 0,
    stamina: 0,
    viewZ: (ducked ? csgo.body.ducked : csgo.body.standing).eye,
    waterLevel: 0,
    punch: NO_PUNCH,
    settings,
  };
}
