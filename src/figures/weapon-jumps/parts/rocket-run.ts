import { range } from 'd3-array';
import { vq3 } from '../../../movement/games/index.ts';
import type { Command, Setup } from '../../../movement/run.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { type Bar, barOf, type Peak, peakOf, sweepBars } from './timing-bars.ts';

/** The range of the shot's timing, in frames after the jump. */
export const [EARLIEST, LATEST] = [-12, 20];
/** The server tick that the jump is timed against. */
const TICK_MSEC = 250;
/** By this long after the shot, a rocket has burst or is out of range. */
const REACH_MSEC = 200;
const WALL = block([vq3.body.halfWidth + 1, FAR], [0, FAR]);

export interface Attempt {
  pitch: number;
  quad: boolean;
  wait: number;
  jump: boolean;
  wall: boolean;
  fps: string;
}

/** A jump with a plain rocket, straight down, on a server tick. */
export const STOCK: Attempt = { pitch: 89, quad: false, wait: 0, jump: true, wall: false, fps: '125' };

export interface Plan {
  setup: Setup;
  msec: number;
  jumpOn: number;
  /** The frame by which both the jump and the blast are over. */
  settled: number;
  commandOn(frame: number): Command;
}

export function planOf({ pitch, quad, wait, jump, wall, fps }: Attempt, delay: number): Plan {
  const msec = Math.round(1000 / Number(fps));
  const jumpOn = Math.ceil(TICK_MSEC / msec) - wait;
  const fireOn = jumpOn + delay;
  const idle = { msec, pitch };
  return {
    setup: { settings: { quad }, world: wall ? [FLOOR, WALL] : [FLOOR], start: resting(vq3) },
    msec,
    jumpOn,
    settled: Math.max(jumpOn, fireOn) + Math.ceil(REACH_MSEC / msec),
    commandOn: (frame) =>
      frame === jumpOn || frame === fireOn
        ? { ...idle, jump: jump && frame === jumpOn, fire: frame === fireOn && 'rocket' }
        : idle,
  };
}

export function flyToLanding({ setup, settled, commandOn }: Plan): Recorder {
  const recorder = new Recorder(vq3, setup);
  recorder.play(
    3000,
    ({ index }) => commandOn(index + 1),
    ({ index, onGround }) => onGround && index > 2 * settled,
  );
  return recorder;
}

/** The height of the same jump with no rocket. */
export function jumpAlone(attempt: Attempt): number {
  const { setup, msec } = planOf(attempt, 0);
  return peakOf(vq3.start(setup), (frame) => ({ msec, jump: frame === 2 }), 1, 2).height;
}

export function peakAt(attempt: Attempt, delay: number): Peak {
  const { setup, commandOn, settled } = planOf(attempt, delay);
  return peakOf(vq3.start(setup), commandOn, 1, settled);
}

export function rocketBars(attempt: Attempt): Generator<number, Bar[]> {
  return sweepBars(EARLIEST, LATEST, (delay) => peakAt(attempt, delay));
}

/** The slider's own bars, carried on as far as a delay that was typed beyond them. */
export function barsReaching(delay: number, attempt: Attempt, bars: Bar[]): Bar[] {
  const barAt = (value: number): Bar => barOf(value, peakAt(attempt, value));
  return [...range(delay, EARLIEST).map(barAt), ...bars, ...range(LATEST + 1, delay + 1).map(barAt)];
}
