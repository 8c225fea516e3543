import { useLayoutEffect, useState } from 'preact/hooks';
import type { LiveFigure } from './use-figure.ts';

/** Gives a function that asks for `action`, which then waits for any sweep, so that it takes nothing out of date. */
export function useWhenWorkedOut({ progress, stale }: LiveFigure, action: () => void): () => void {
  const [asked, setAsked] = useState(false);
  const due = asked && progress === undefined;
  useLayoutEffect(() => {
    if (!due) return;
    setAsked(false);
    if (!stale) action();
  }, [due]);
  return () => setAsked(true);
}
