import type { Playback } from '../replay.ts';
import { MAX_REPLAY_SECONDS } from './limits.ts';
import { grouped, RunError } from './run-error.ts';

/** The pace of a shorter stretch than this says little, as the code is still being compiled. */
export const SAMPLE_MSEC = 500;
export const FRAMES_BETWEEN_CHECKS = 32;

/**
 * Plays all the frames, and throws as soon as their pace shows that it would take too long. The cost of a frame depends
 * on what the player and the missiles meet, so it cannot be told from the run. Rows wrap around in a `data` that is short.
 */
export function playInTime(playback: Playback, frames: number, data: Float64Array): void {
  const room = data.length / playback.width;
  let began = 0;
  for (let played = 0; played < frames; played += FRAMES_BETWEEN_CHECKS) {
    const now = Date.now();
    began ||= now;
    if (now - began > SAMPLE_MSEC) checkPace(((now - began) / 1000 / played) * frames);
    const first = played % room;
    playback.fill(data, first, first + Math.min(FRAMES_BETWEEN_CHECKS, frames - played));
  }
}

export function checkPace(seconds: number): void {
  if (seconds <= MAX_REPLAY_SECONDS) return;
  throw new RunError(
    `The run would take about ${grouped(Math.ceil(seconds))} s to replay. The limit is ${MAX_REPLAY_SECONDS} s: ` +
      'use fewer or shorter frames, fewer missiles, or fewer brushes and planes in one place.',
  );
}
