import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Run } from '../../movement/run.ts';
import { startTape, type Tape } from './tape.ts';

/** Nearly every run is replayed within the first stretch. The rest go on in short ones, between which the page works. */
const STRETCH_MSEC = { first: 150, later: 30 };

/** Replays a run whenever it changes in more than its words. */
export function useTape(run: Run): Tape;
export function useTape(run: Run | undefined): Tape | undefined;
export function useTape(run: Run | undefined): Tape | undefined {
  const [, redraw] = useState<Tape>();
  const replay = useMemo(() => {
    const playOn = run && startTape(run);
    return playOn && { playOn, tape: playOn(STRETCH_MSEC.first) };
  }, [run?.game, run?.settings, run?.world, run?.start, run?.commands]);

  useLayoutEffect(() => {
    if (!replay?.tape.unfinished) return undefined;
    let timer = setTimeout(function carryOn(): void {
      const tape = replay.playOn(STRETCH_MSEC.later);
      if (tape.unfinished) timer = setTimeout(carryOn);
      else {
        replay.tape = tape;
        redraw(tape);
      }
    });
    return () => clearTimeout(timer);
  }, [replay]);

  return replay?.tape;
}
