import type { Frame } from './frame.ts';
import { frameAt, frameByTime, type Recording } from './recording.ts';

/** Frames of no length share their time, so the frame of the same number is preferred. */
function indexAt(recording: Recording, time: (index: number) => number, seconds: number, index: number): number {
  return index <= recording.last && time(index) === seconds ? index : frameByTime(recording, seconds);
}

/** Lines two recordings up by time: what this one shows while another, at any frame rate, shows `frame`. */
export function frameAlongside(recording: Recording, frame: Frame): Frame {
  return frameAt(recording, indexAt(recording, recording.column('time'), frame.time, frame.index));
}

/** Turns the number of a frame of `leader` into that of the frame of `recording` beside it, for long scans. */
export function indexAlongside(recording: Recording, leader: Recording): (index: number) => number {
  const [time, leaderTime] = [recording.column('time'), leader.column('time')];
  return (index) => indexAt(recording, time, leaderTime(index), index);
}

/** The number of the last frame that has not passed this x, or −1 if all have. */
export function frameByX({ frames }: Recording, x: number): number {
  return frames.findLastIndex((frame) => frame.x <= x);
}
