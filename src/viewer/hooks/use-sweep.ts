import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Figure } from '../../figures/define.ts';
import { sweepKey } from '../../figures/evaluate.tsx';
import { type Settings, settingsOf } from '../../figures/state.ts';
import type { SweepJob, SweepReport } from '../sweep-worker.ts';

interface SweepStatus {
  /** The newest result there is, which is stale while `progress` is set. */
  swept: unknown;
  progress: number | undefined;
}

/** Keeps a figure's sweep up to date in a worker. `built` is the result for the defaults, which came with the page. */
export function useSweep(figure: Figure, settings: Settings, built: unknown, onFailure: () => void): SweepStatus {
  const [builtKey] = useState(() => sweepKey(figure, settingsOf(figure.params)));
  const [done, setDone] = useState({ key: builtKey, swept: built });
  const [progress, setProgress] = useState(0);
  const worker = useRef<Worker>();
  const key = sweepKey(figure, settings);

  useLayoutEffect(() => {
    if (key === builtKey || key === done.key) return undefined;
    worker.current ??= new Worker(new URL('../sweep-worker.ts', import.meta.url), { type: 'module' });
    const { current } = worker;
    current.onmessage = ({ data }: MessageEvent<SweepReport>) => {
      if ('swept' in data) setDone(data);
      setProgress('progress' in data ? data.progress : 0);
    };
    current.onerror = () => {
      current.terminate();
      worker.current = undefined;
      onFailure();
    };
    current.postMessage({ id: figure.id, key, settings } satisfies SweepJob);
    return () => {
      current.onmessage = null;
    };
  }, [key]);

  if (key === builtKey) return { swept: built, progress: undefined };
  return { swept: done.swept, progress: key === done.key ? undefined : progress };
}
