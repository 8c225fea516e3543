import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Run } from '../../movement/run.ts';
import { inBackground, STRETCH_MSEC } from './background.ts';
import { type Replayed, startReplay } from './replayer.ts';

/** Replays a run whenever it changes in more than its words. */
export function useReplay(run: Run): Replayed;
export function useReplay(run: Run | undefined): Replayed | undefined;
export function useReplay(run: Run | undefined): Replayed | undefined {
  const [, redraw] = useState<Replayed>();
  const replay = useMemo(() => {
    const playOn = run && startReplay(run);
    return playOn && { playOn, shown: playOn(STRETCH_MSEC.first) };
  }, [run?.game, run?.settings, run?.world, run?.start, run?.commands]);

  useLayoutEffect(() => {
    if (!replay?.shown.unfinished) return undefined;
    return inBackground((msec) => {
      const replayed = replay.playOn(msec);
      if (replayed.unfinished) return false;
      replay.shown = replayed;
      redraw(replayed);
      return true;
    });
  }, [replay]);

  return replay?.shown;
}
