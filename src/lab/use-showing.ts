import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { clamp } from '../drawing/geometry.ts';
import type { Changes } from '../drawing/registry.ts';
import { snap } from '../figures/state.ts';
import type { Playable } from '../viewer/controls/transport.tsx';
import { usePlayback, watchablePace } from '../viewer/hooks/use-playback.ts';
import { LOOK } from './picture/look.ts';
import { comparisonOf, lookAt, type Staging, stagingOf } from './picture/staging.ts';
import { useReplay } from './replay/use-replay.ts';
import type { Work } from './work.ts';

export interface Showing extends Omit<Playable, 'evaluation'> {
  staging: Staging;
}

/** Replays a run when it changes, and plays it. The editor and the embed share this. A change of `opened` is a new run. */
export function useShowing(work: Work, show: (change: (work: Work) => Partial<Work>) => void, opened = 0): Showing {
  const { run } = work;
  const replayed = useReplay(run);
  const { recording } = replayed;
  const comparison = useMemo(() => comparisonOf(work), [recording.run, work.look['overlay'], work.other]);
  const overlay = useReplay(comparison?.run);

  // Playback keeps its own frame, so that it does not store the run sixty times a second.
  const [played, setPlayed] = useState<number>();
  const playback = usePlayback(recording, setPlayed);
  const now = clamp(Math.round(played ?? work.frame), 0, recording.last);
  useLayoutEffect(() => {
    playback.pause();
    playback.setPace(watchablePace(recording));
    setPlayed(undefined);
  }, [opened]);

  const look = lookAt(work.look, now, recording.last);
  const staging = useMemo(
    () => stagingOf(replayed, look, comparison, overlay),
    [replayed, overlay, comparison, work.look, look.from, look.to],
  );

  function set({ frame, ...changes }: Changes): void {
    if (frame !== undefined) {
      playback.pause();
      setPlayed(undefined);
      show(() => ({ frame: clamp(Math.round(Number(frame)), 0, recording.last) }));
    }
    for (const [name, value] of Object.entries(changes)) {
      const param = LOOK[name as keyof typeof LOOK];
      show((old) => ({ look: { ...old.look, [name]: param.kind === 'slider' ? snap(param, Number(value)) : value } }));
    }
  }

  return { staging, now, playback, set, state: { tweaks: work.look, frame: now } };
}
