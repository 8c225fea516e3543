import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Figure } from '../../figures/define.ts';
import { sweepKey } from '../../figures/evaluate.tsx';
import { type Settings, settingsOf } from '../../figures/state.ts';
import { startSweepWorker } from '../start-sweep-worker.ts';
import type { SweepJob, SweepReport } from '../sweep-worker.ts';

interface SweepStatus {
  /** The result last on show. */
  swept: unknown;
  /** Whether that result is for other settings. With no `progress`, the worker has failed. */
  stale: boolean;
  progress: number | undefined;
}

/** Keeps a figure's sweep up to date in a worker. `built` is the result for the defaults, which came with the page. */
export function useSweep(figure: Figure, settings: Settings, built: unknown): SweepStatus {
  // Every result is cached, since readers go back and forth between a few states and results are small.
  const [results] = useState(() => new Map([[sweepKey(figure, settingsOf(figure.params)), built]]));
  const [report, setReport] = useState<SweepReport>();
  const [failedKey, setFailedKey] = useState<string>();
  const shown = useRef(built);
  const worker = useRef<Worker>();
  const key = sweepKey(figure, settings);

  useLayoutEffect(() => {
    if (results.has(key)) return undefined;
    function fail(): void {
      worker.current?.terminate();
      worker.current = undefined;
      setFailedKey(key);
    }
    try {
      worker.current ??= startSweepWorker();
    } catch {
      // A sandboxed embed may be refused a worker.
      return fail();
    }
    setFailedKey(undefined);
    const { current } = worker;
    current.onmessage = ({ data }: MessageEvent<SweepReport>) => {
      if ('swept' in data) results.set(data.key, data.swept);
      setReport(data);
    };
    current.onerror = fail;
    current.postMessage({ id: figure.id, article: figure.article, key, settings } satisfies SweepJob);
    return () => {
      current.onmessage = null;
      current.postMessage(null);
    };
  }, [key]);

  if (!results.has(key)) {
    const progress = report?.key === key && 'progress' in report ? report.progress : 0;
    return { swept: shown.current, stale: true, progress: failedKey === key ? undefined : progress };
  }
  shown.current = results.get(key);
  return { swept: shown.current, stale: false, progress: undefined };
}
