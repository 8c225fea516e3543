import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { clamp } from '../drawing/geometry.ts';
import type { Changes } from '../drawing/sheet.ts';
import { settingsOf, snap, valuesOf } from '../figures/state.ts';
import type { Playable } from '../viewer/controls/transport.tsx';
import { usePlayback, watchablePace } from '../viewer/hooks/use-playback.ts';
import { comparedRun, type Staging, stagingOf } from './picture/diagram.tsx';
import { LOOK, windowOf } from './picture/look.ts';
import { useReplay } from './replay/use-replay.ts';
import type { Work } from './work.ts';

export interface Showing extends Omit<Playable, 'evaluation'> {
  staging: Staging;
}

/** Replays a run when it changes, and plays it. The editor and the embed share this. A change of `opened` is a new run. */
export function useShowing(work: Work, show: (change: (work: Work) => Partial<Work>) => void, opened = 0): Showing {
  const { run } = work;
  const chosen = useMemo(() => valuesOf(LOOK, settingsOf(LOOK, work.look)), [work.look]);
  const replayed = useReplay(run);
  const { recording } = replayed;
  const compared = useMemo(() => comparedRun(run, chosen), [recording.run, chosen.overlay]);
  const overlay = useReplay(compared?.run);

  // Playback keeps its own frame, so that it does not store the run sixty times a second.
  const [played, setPlayed] = useState<number>();
  const playback = usePlayback(recording, setPlayed);
  const now = clamp(Math.round(played ?? work.frame), 0, recording.last);
  useLayoutEffect(() => {
    playback.pause();
    playback.setPace(watchablePace(recording));
    setPlayed(undefined);
  }, [opened]);

  // The timeline turns its page when the frame on show leaves it.
  const [first, last] = windowOf(chosen, recording.last);
  const length = last - first + 1;
  const turned = Math.floor((now - first) / length) * length;
  const from = clamp(first + turned, 0, recording.last + 1 - length);
  const look = useMemo(() => (turned ? { ...chosen, from, to: from + length - 1 } : chosen), [chosen, from, length]);
  const staging = useMemo(() => stagingOf(replayed, overlay, look, compared?.lost), [replayed, overlay, look]);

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
