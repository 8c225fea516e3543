import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { frameByTime, type Recording } from '../../recording/recording.ts';

/** The playback speeds on offer, as shares of real time. */
export const PACES = [1, 0.5, 0.25, 0.1];

const WATCHABLE_SECONDS = 2;
const LOOP_REST_SECONDS = 0.7;
/** A longer wait means that the tab was hidden, and playback should go on from where it was. */
const LONGEST_TICK_SECONDS = 0.1;

export interface Playback {
  playing: boolean;
  pace: number;
  setPace(pace: number): void;
  /** `loop` is for a figure that plays by itself. */
  play(from: number, loop?: boolean): void;
  pause(): void;
}

function durationOf({ frames }: Recording): number {
  return frames.at(-1)?.time ?? 0;
}

/** Most tricks are over in under a second, so playback starts slow enough to follow. */
export function watchablePace(recording: Recording): number {
  return PACES.find((pace) => durationOf(recording) / pace >= WATCHABLE_SECONDS) ?? Math.min(...PACES);
}

export function usePlayback(recording: Recording, show: (frame: number) => void): Playback {
  const [pace, setPace] = useState(() => watchablePace(recording));
  const [session, setSession] = useState<{ from: number; loop: boolean }>();
  const latest = useRef({ recording, pace, show });
  latest.current = { recording, pace, show };

  useLayoutEffect(() => {
    if (!session) return undefined;
    let clock = recording.frames[session.from]?.time ?? 0;
    let before: number | undefined;
    let request = requestAnimationFrame(function tick(now: number): void {
      const { recording, pace, show } = latest.current;
      clock += Math.min((now - (before ?? now)) / 1000, LONGEST_TICK_SECONDS) * pace;
      before = now;
      if (session.loop && clock > durationOf(recording) + LOOP_REST_SECONDS * pace) clock = 0;
      show(frameByTime(recording, clock));
      if (session.loop || clock < durationOf(recording)) request = requestAnimationFrame(tick);
      else setSession(undefined);
    });
    return () => cancelAnimationFrame(request);
  }, [session]);

  return {
    playing: session !== undefined,
    pace,
    setPace,
    play: (from, loop = false) => setSession({ from, loop }),
    pause: () => setSession(undefined),
  };
}
