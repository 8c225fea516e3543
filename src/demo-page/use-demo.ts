import { useEffect, useRef, useState } from 'preact/hooks';
import { keepInTab, keptInTab } from './tab-store.ts';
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
  /** Whether the tab could not keep the demo, so that a reload would close it. */
  unkept?: boolean | undefined;
}

export interface OpenDemo extends DemoState {
  open(files: File[]): void;
  /** Forgets the reader's demo, and shows the example again. */
  close(): void;
  choose(frame: number): void;
  /** Stores the map in the browser, where the playground finds it. */
  keepMap(): void;
}

const BROKEN = 'The reader stopped or did not load. Reload the page, and choose the file again.';

function after(state: DemoState, reply: Exclude<Reply, { packed: unknown }>): DemoState {
  if ('findings' in reply) return reply.findings.serial === state.summary?.serial ? { ...state, ...reply } : state;
  if ('detail' in reply) return reply.detail.serial === state.summary?.serial ? { ...state, ...reply } : state;
  const { summary, sameDemo, notices, failed } = reply.opened;
  if (!summary) return { ...state, notices, failed, reading: false };
  const keeps = sameDemo && summary.jumps.some(({ frame }) => frame === state.chosen);
  const shown = keeps ? { chosen: state.chosen, detail: state.detail } : { chosen: summary.first };
  return { summary, notices, failed, reading: false, unkept: sameDemo && state.unkept, ...shown };
}

/** Talks to the worker that holds the demo. It opens what the tab kept, or the example, so the page is never empty. */
export function useDemo(): OpenDemo {
  const [state, setState] = useState<DemoState>(() => ({
    chosen: Number(keptInTab('jump')),
    notices: [],
    failed: false,
    reading: false,
  }));
  const worker = useRef<Worker>();
  const ask = (request: Request): void => worker.current?.postMessage(request);

  useEffect(() => {
    const started = new Worker(new URL('./worker/worker.ts', import.meta.url), { type: 'module' });
    const fail = (): void => setState((old) => ({ ...old, notices: [BROKEN], failed: true, reading: false }));
    worker.current = started;
    started.addEventListener('error', fail);
    started.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if ('packed' in data) {
        const unkept = !(data.packed && keepInTab('demo', data.packed));
        return setState((old) => ({ ...old, unkept }));
      }
      if ('opened' in data && data.opened.summary && !data.opened.sameDemo) keepInTab('demo', undefined);
      setState((old) => after(old, data));
    });
    const packed = keptInTab('demo');
    ask(packed ? { packed } : { example: true });
    return () => started.terminate();
  }, []);

  useEffect(() => {
    const { summary, chosen } = state;
    if (!summary) return;
    keepInTab('jump', summary.isExample ? undefined : chosen?.toString());
    if (chosen !== undefined) ask({ jumpAt: chosen });
  }, [state.chosen, state.summary]);

  return {
    ...state,
    open(files) {
      if (files.length === 0 || (state.notices[0] === BROKEN && !state.summary)) return;
      setState((old) => ({ ...old, reading: true }));
      ask({ files });
    },
    close: () => ask({ example: true }),
    keepMap: () => ask({ keepMap: true }),
    choose: (chosen) => setState((old) => ({ ...old, chosen })),
  };
}
