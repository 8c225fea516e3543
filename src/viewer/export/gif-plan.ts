import { frameAt, frameByTime, type Recording } from '../../recording/recording.ts';

export interface GifFrame {
  /** The game's frame to draw. */
  frame: number;
  msec: number;
}

export type FrameSpan = readonly [first: number, last: number];

/** GIF delays are whole hundredths of a second, and browsers slow down any under two. */
const SHORTEST_MSEC = 40;
const FINAL_REST_MSEC = 900;

/** Which frames to draw, and for how long, to play a take at `pace` in about `most` pictures or fewer. */
export function planGif(
  recording: Recording,
  pace: number,
  most: number,
  [first, end]: FrameSpan = [0, Infinity],
): GifFrame[] {
  const start = frameAt(recording, first).time;
  const duration = ((frameAt(recording, end).time - start) * 1000) / pace;
  const tick = Math.max(SHORTEST_MSEC, Math.ceil(duration / most / 10) * 10);
  const plan: GifFrame[] = [];
  for (let clock = 0; clock < duration + tick; clock += tick) {
    const frame = Math.min(end, frameByTime(recording, start + ((clock + 1e-6) * pace) / 1000));
    const last = plan.at(-1);
    if (last?.frame === frame) last.msec += tick;
    else plan.push({ frame, msec: tick });
  }
  return plan.map((picture, index) => (index === plan.length - 1 ? { ...picture, msec: FINAL_REST_MSEC } : picture));
}
