import { useEffect, useRef, useState } from 'preact/hooks';
import type { Findings, JumpDetail, Reply, Request, Summary } from './worker/messages.ts';

interface DemoState {
  summary?: Summary;
  findings?: Findings | undefined;
  /** The take-off frame of the chosen jump. The detail is of the one before until the worker has answered. */
  chosen?: number | undefined;
  detail?: JumpDetail | undefined;
  notices: string[];
  failed: boolean;
  reading: boolean;
}

export interface OpenDemo extends DemoState {
  open(files: File[]): void;
  choose(frame: number): void;
  /** Stores the map in the browser, where the playground finds it. */
  keepMap(): void;
}

const BROKEN = 'The reader stopped or did not load. Reload the page, and choose the file again.';

function after(state: DemoState, reply: Reply): DemoState {
  if ('findings' in reply) return reply.findings.serial === state.summary?.serial ? { ...state, ...reply } : state;
  if ('detail' in reply) return reply.detail.serial === state.summary?.serial ? { ...state, ...reply } : state;
  const { summary, sameDemo, notices, failed } = reply.opened;
  if (!summary) return { ...state, notices, failed, reading: false };
  const keeps = sameDemo && summary.jumps.some(({ frame }) => frame === state.chosen);
  const shown = keeps ? { chosen: state.chosen, detail: state.detail } : { chosen: summary.first };
  return { summary, notices, failed, reading: false, ...shown };
}

/** Talks to the worker that holds the demo. The example opens first, so that the page is never empty. */
export function useDemo(): OpenDemo {
  const [state, setState] = useState<DemoState>({ notices: [], failed: false, reading: false });
  const worker = useRef<Worker>();
  const ask = (request: Request): void => worker.current?.postMessage(request);

  useEffect(() => {
    const started = new Worker(new URL('./worker/worker.ts', import.meta.url), { type: 'module' });
    const fail = (): void => setState((old) => ({ ...old, notices: [BROKEN], failed: true, reading: false }));
    worker.current = started;
    started.addEventListener('error', fail);
    started.addEventListener('message', ({ data }: MessageEvent<Reply>) => setState((old) => after(old, data)));
    ask({ example: true });
    return () => started.terminate();
  }, []);

  useEffect(() => {
    if (state.chosen !== undefined) ask({ jumpAt: state.chosen });
  }, [state.chosen, state.summary]);

  return {
    ...state,
    open(files) {
      if (files.length === 0 || (state.notices[0] === BROKEN && !state.summary)) return;
      setState((old) => ({ ...old, reading: true }));
      ask({ files });
    },
    keepMap: () => ask({ keepMap: true }),
    choose: (chosen) => setState((old) => ({ ...old, chosen })),
  };
}
