import type { Game } from '../movement/game.ts';
import { RADIANS_PER_DEGREE } from '../movement/input.ts';
import type { Command, Run } from '../movement/run.ts';
import { lastThat } from './last-that.ts';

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
  /** The game's own columns, in the order of `Take.columns`. */
  row: readonly number[];
}

/** A run together with what the core made of it. */
export interface Take {
  run: Run;
  body: Game['body'];
  columns: readonly string[];
  frames: Frame[];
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

/** The frame with this number, or the nearest that exists. `Infinity` gives the last. */
export function frameAt({ frames }: Take, index: number): Frame {
  return frames[Math.max(0, Math.min(frames.length - 1, index))] as Frame;
}

/** The number of the last frame that has ended by this time. It halves its way there, as a take may be very long. */
export function frameByTime({ frames }: Take, seconds: number): number {
  return lastThat((index) => (frames[index] as Frame).time <= seconds, 0, frames.length - 1);
}

/** The number of the last frame that has not passed this x, or −1 if all have. */
export function frameByX({ frames }: Take, x: number): number {
  return frames.findLastIndex((frame) => frame.x <= x);
}

/** One of the game's own columns, such as `stamina`; 0 in a game without it. */
export function columnOf(take: Take, frame: Frame, name: string): number {
  return frame.row[take.columns.indexOf(name)] ?? 0;
}

export interface Flight {
  /** The first frame that ends in the air. */
  takeOff: Frame;
  /** The first frame that ends on the ground again. */
  landing: Frame;
  /** Length and duration count both of those frames. */
  frames: number;
  time: number;
  /** How far the feet rose above where they left the ground. */
  height: number;
}

/** Every stretch in the air that both starts and ends on the ground. */
export function flightsOf({ frames }: Take): Flight[] {
  const flights: Flight[] = [];
  let ground: Frame | undefined;
  let highest = -Infinity;
  for (const frame of frames) {
    if (!frame.onGround) {
      highest = Math.max(highest, frame.feet);
      continue;
    }
    if (ground && frame.index > ground.index + 1) {
      flights.push({
        takeOff: frames[ground.index + 1] as Frame,
        landing: frame,
        frames: frame.index - ground.index,
        time: frame.time - ground.time,
        height: highest - ground.feet,
      });
    }
    ground = frame;
    highest = -Infinity;
  }
  return flights;
}
