import { useEffect, useState } from 'preact/hooks';
import type { MyGame } from '../../my-game/my-game.ts';
import { loadProgress, merged, type Progress, saveProgress } from '../progress.ts';

const store = (): Storage => localStorage;

interface KeptProgress {
  progress: Progress;
  /** The browser refused to store it. */
  unsaved: boolean;
  add(passed: Progress): void;
  forget(): void;
}

/** The reader's progress in one game, in step with their other tabs. */
export function useProgress(mine: MyGame): KeptProgress {
  const [progress, setProgress] = useState(() => loadProgress(store, mine));
  const [unsaved, setUnsaved] = useState(false);

  useEffect(() => {
    if (unsaved) return undefined;
    const stop = new AbortController();
    for (const type of ['storage', 'pageshow'])
      addEventListener(type, () => setProgress(loadProgress(store, mine)), { signal: stop.signal });
    return () => stop.abort();
  }, [mine, unsaved]);

  function keep(next: Progress): void {
    setUnsaved(!saveProgress(store, mine, next));
    setProgress(next);
  }

  return {
    progress,
    unsaved,
    add: (passed) => keep(merged(merged(progress, loadProgress(store, mine)), passed)),
    forget: () => keep({}),
  };
}
