import type { Playback } from '../replay.ts';
import type { Brush } from '../run.ts';
import { MAX_REPLAY_SECONDS } from './limits.ts';
import { grouped, RunError } from './run-error.ts';

/** How long a replay runs before its pace is judged. Until then the code is still being compiled, and is slow. */
const SAMPLE_MSEC = 500;
export const MOST_FRAMES_UNTIMED = 256;

/** Reading the clock costs as much as a frame, so it is read as seldom as the slowest frames in this world allow. */
function framesBetweenChecks(world: readonly Brush[]): number {
  let planes = 0;
  for (const { cut } of world) planes += cut ? cut.length + 1 : 1;
  return Math.min(MOST_FRAMES_UNTIMED, Math.ceil(65536 / planes));
}

/**
 * Plays all the frames, and throws as soon as their pace shows that it would take too long. A frame's cost depends on
 * what the player and the missiles meet, so it cannot be read from the run. If `data` is too short, rows are overwritten.
 */
export function playInTime(playback: Playback, world: readonly Brush[], frames: number, data: Float64Array): void {
  const keepsAll = data.length >= frames * playback.width;
  const stride = framesBetweenChecks(world);
  const began = frames > stride ? Date.now() : 0;
  for (let played = 0; played < frames; played += stride) {
    if (played > 0) checkPace(Date.now() - began, played / frames);
    const first = keepsAll ? played : 0;
    playback.fill(data, first, first + Math.min(stride, frames - played));
  }
}

/** Throws if playing `share` of a run in `msec` shows that all of it would take too long. */
export function checkPace(msec: number, share: number): void {
  const seconds = msec / 1000 / share;
  if (msec < SAMPLE_MSEC || seconds <= MAX_REPLAY_SECONDS) return;
  throw new RunError(
    `The run would take about ${grouped(Math.round(seconds))} s to replay. The limit is ${MAX_REPLAY_SECONDS} s: ` +
      'use fewer or shorter frames, fewer missiles, or fewer brushes and planes in one place.',
  );
}
