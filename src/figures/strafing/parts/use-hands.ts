import type { TargetedPointerEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useSheet } from '../../../drawing/sheet.ts';
import { IDLE, packStrokes, type Stroke, storableTurn } from './strokes.ts';

/** Keys are known by their place, so that other layouts work too. Left is positive. */
const SIDE_KEYS: Record<string, number> = { KeyA: 1, KeyD: -1 };
const TURN_KEYS: Record<string, number> = { ArrowLeft: 1, ArrowRight: -1 };
const START_KEYS = ['Enter', 'Space'];
const DEGREES_PER_PIXEL = 0.35;
/** A smaller turn is the wobble of a click, and does not start the jump. */
const WOBBLE = 1;
/** A longer wait means that the tab was hidden. */
const LONGEST_TICK_MSEC = 100;

export interface Attempt {
  /** How many frames the jump has, and how long the reader gets for each. */
  frames: number;
  msecPerFrame: number;
  /** Degrees a frame, while an arrow key is held. */
  arrowTurn: number;
}

interface HandHandlers {
  onPointerDown(event: TargetedPointerEvent<SVGElement>): void;
  onKeyDown(event: KeyboardEvent): void;
  onBlur(): void;
}

/**
 * Lets the reader play a jump. A press readies it, their first move starts the clock,
 * and from then on what they have done so far goes into the `input` parameter, for the figure to replay.
 */
export function useHands({ frames, msecPerFrame, arrowTurn }: Attempt): HandHandlers {
  const { input } = useSheet();
  const held = useRef(new Set<string>()).current;
  const finish = useRef<() => void>();
  const heldOf = (keys: Record<string, number>): number => [...held].reduce((sum, code) => sum + (keys[code] ?? 0), 0);

  useEffect(() => {
    const listeners = new AbortController();
    addEventListener('keyup', ({ code }) => held.delete(code), { signal: listeners.signal });
    return () => {
      listeners.abort();
      finish.current?.();
    };
  }, []);

  function begin(pointerX?: number): void {
    finish.current?.();
    const strokes: Stroke[] = [];
    const listeners = new AbortController();
    let [lastX, turned, clock] = [pointerX, 0, 0];
    let before: number | undefined;

    function follow({ clientX, isPrimary }: PointerEvent): void {
      if (!isPrimary) return;
      turned += ((lastX ?? clientX) - clientX) * DEGREES_PER_PIXEL;
      lastX = clientX;
    }

    function playFrames(due: number): void {
      for (let left = due; left > 0; left--) {
        const share = storableTurn(turned / left);
        turned -= share;
        strokes.push({ turn: share + heldOf(TURN_KEYS) * arrowTurn, key: heldOf(SIDE_KEYS) });
      }
      input?.set({ input: packStrokes(strokes), frame: strokes.length });
    }

    let request = requestAnimationFrame(function tick(now: number): void {
      if (before !== undefined) {
        clock += Math.min(now - before, LONGEST_TICK_MSEC);
        before = now;
      } else if (Math.abs(turned) > WOBBLE || held.size > 0) {
        // The move that starts the clock is not part of the jump, or the first frame would get too much.
        [before, turned] = [now, 0];
      }
      const due = Math.min(frames, Math.floor(clock / msecPerFrame)) - strokes.length;
      if (due > 0) playFrames(due);
      if (strokes.length < frames) request = requestAnimationFrame(tick);
      else finish.current?.();
    });
    addEventListener('pointermove', follow, { signal: listeners.signal });
    finish.current = () => {
      finish.current = undefined;
      cancelAnimationFrame(request);
      listeners.abort();
    };
    // An empty input would bring the example back.
    input?.set({ input: packStrokes([IDLE]), frame: 0 });
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      // A mouse gives the focus by itself, and without a ring.
      if (event.pointerType !== 'mouse') event.currentTarget.focus({ preventScroll: true });
      begin(event.clientX);
    },
    onKeyDown(event) {
      const { code, repeat, ctrlKey, metaKey, altKey } = event;
      const steers = code in SIDE_KEYS || code in TURN_KEYS;
      if (code === 'Escape') finish.current?.();
      if (ctrlKey || metaKey || altKey || !(steers || START_KEYS.includes(code))) return;
      event.preventDefault();
      if (steers) held.add(code);
      else if (!repeat) begin();
    },
    onBlur() {
      held.clear();
      finish.current?.();
    },
  };
}
