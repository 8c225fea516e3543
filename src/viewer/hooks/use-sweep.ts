import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Figure } from '../../figures/define.ts';
import { sweepKey } from '../../figures/evaluate.tsx';
import { type Settings, settingsOf } from '../../figures/state.ts';
import type { SweepJob, SweepReport } from '../sweep-worker.ts';

interface SweepStatus {
  /** The result last on show, which is stale while `progress` is set. */
  swept: unknown;
  progress: number | undefined;
}

/** Keeps a figure's sweep up to date in a worker. `built` is the result for the defaults, which came with the page. */
export function useSweep(figure: Figure, settings: Settings, built: unknown, onFailure: () => void): SweepStatus {
  // Readers go back and forth between a few states, and results are small.
  const [results] = useState(() => new Map([[sweepKey(figure, settingsOf(figure.params)), built]]));
  const [report, setReport] = useState<SweepReport>();
  const shown = useRef(built);
  const worker = useRef<Worker>();
  const key = sweepKey(figure, settings);

  useLayoutEffect(() => {
    if (results.has(key)) return undefined;
    worker.current ??= new Worker(new URL('../sweep-worker.ts', import.meta.url), { type: 'module' });
    const { current } = worker;
    current.onmessage = ({ data }: MessageEvent<SweepReport>) => {
      if ('swept' in data) results.set(data.key, data.swept);
      setReport(data);
    };
    current.onerror = () => {
      current.terminate();
      worker.current = undefined;
      onFailure();
    };
    current.postMessage({ id: figure.id, key, settings } satisfies SweepJob);
    return () => {
      current.onmessage = null;
      current.postMessage(null);
    };
  }, [key]);

  if (!results.has(key)) {
    return { swept: shown.current, progress: report?.key === key && 'progress' in report ? report.progress : 0 };
  }
  shown.current = results.get(key);
  return { swept: shown.current, progress: undefined };
}
