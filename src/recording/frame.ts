import type { Simulation } from '../movement/game.ts';
import { RADIANS_PER_DEGREE } from '../movement/input.ts';
import type { Command } from '../movement/run.ts';

/** The state after one command, with the quantities that pictures and statistics keep asking for. */
export interface Frame {
  /** 0 is the start, before any command. */
  index: number;
  /** Seconds since the start. */
  time: number;
  command: Command;
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  /** Horizontal speed. */
  speed: number;
  /** Heights in the world of the hull's bottom, its top and the camera. */
  feet: number;
  top: number;
  eye: number;
  onGround: boolean;
  ducked: boolean;
  inDuck: boolean;
}

/** A frame is stored as these numbers, followed by the game's own columns. */
export const LEADING_COLUMNS: readonly string[] = ['time', 'feet', 'top', 'eye'];

/** What a frame is made from: a simulation, or a state that was measured elsewhere. */
export type Observed = Pick<Simulation, 'player' | 'writeRow'> & { hull: { bottom: number; top: number } };

export function writeFrame(data: Float64Array, at: number, time: number, observed: Observed): void {
  const { origin, viewZ } = observed.player;
  const { hull } = observed;
  data[at] = time;
  data[at + 1] = origin.z + hull.bottom;
  data[at + 2] = origin.z + hull.top;
  data[at + 3] = origin.z + viewZ;
  observed.writeRow(data, at + LEADING_COLUMNS.length);
}

export function speedIn(data: Float64Array, at: number): number {
  const vx = data[at + 7] as number;
  const vy = data[at + 8] as number;
  return Math.sqrt(vx * vx + vy * vy);
}

export function readFrame(data: Float64Array, at: number, index: number, command: Command, inDuck: boolean): Frame {
  return {
    index,
    command,
    time: data[at] as number,
    speed: speedIn(data, at),
    feet: data[at + 1] as number,
    top: data[at + 2] as number,
    eye: data[at + 3] as number,
    inDuck,
    x: data[at + 4] as number,
    y: data[at + 5] as number,
    z: data[at + 6] as number,
    vx: data[at + 7] as number,
    vy: data[at + 8] as number,
    vz: data[at + 9] as number,
    onGround: data[at + 10] === 1,
    ducked: data[at + 11] === 1,
  };
}

export type Stance = 'standing' | 'in-duck' | 'ducked';

export function stanceOf({ inDuck, ducked }: Frame): Stance {
  if (inDuck) return 'in-duck';
  return ducked ? 'ducked' : 'standing';
}

/** The yaw of the horizontal velocity. */
export function headingAt({ vx, vy }: Frame): number {
  return Math.atan2(vy, vx) / RADIANS_PER_DEGREE;
}

/** The first of these frames on which the feet are highest. */
export function apexOf(frames: readonly Frame[]): Frame {
  return frames.reduce((best, frame) => (frame.feet > best.feet ? frame : best));
}
