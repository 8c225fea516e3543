import { useEffect, useReducer, useRef } from 'preact/hooks';

/** While `active`, calls `onFrame` on every display frame with its length. Draws again whenever that says so. */
export function useFrames(active: boolean, onFrame: (elapsedMsec: number) => boolean): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useEffect(() => {
    if (!active) return undefined;
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(time) {
      request = requestAnimationFrame(frame);
      if (latest.current(time - (last ?? time))) redraw(undefined);
      last = time;
    });
    return () => cancelAnimationFrame(request);
  }, [active]);
}
