import type { SVGAttributes, TargetedPointerEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useRegistry } from '../../../drawing/registry.ts';
import { isUnderway, packStrokes, type Stroke, storableTurn, UNDERWAY } from './strokes.ts';

/** Keys are known by their place, so that other layouts work too. Left is positive. */
const SIDE_KEYS: Record<string, number> = { KeyA: 1, KeyD: -1 };
const TURN_KEYS: Record<string, number> = { ArrowLeft: 1, ArrowRight: -1 };
const START_KEYS = ['Enter', 'Space'];
const DEGREES_PER_PIXEL = 0.35;
/** A smaller turn is the wobble of a click, and does not start the jump. */
const WOBBLE = 1;
/** A finger that has gone this many pixels sideways is sweeping, and not about to scroll. */
const SWEEP_PIXELS = 12;
/** A longer wait means that the tab was hidden. */
const LONGEST_TICK_MSEC = 100;

export interface Attempt {
  /** How many frames the jump has, and how long the reader gets for each. */
  frames: number;
  msecPerFrame: number;
  /** Degrees a frame, while an arrow key is held. */
  arrowTurn: number;
  /** The input that the figure shows now. */
  shown: string;
}

/** Event handlers for the whole panel, for the pad that is swept, and for the A and D beside it. */
type Handlers = Record<'whole' | 'pad' | 'keys', Omit<SVGAttributes<SVGElement>, 'ref'>>;

/**
 * Lets the reader play a jump. A press readies it, their first move starts the clock,
 * and from then on what they have done so far goes into the `input` parameter, for the figure to replay.
 */
export function useHands({ frames, msecPerFrame, arrowTurn, shown }: Attempt): Handlers {
  const { input } = useRegistry();
  const held = useRef(new Set<string>()).current;
  /** `stop` is there during an attempt. `id` is the pointer that steers, and `x` its place when it last did. */
  const hand = useRef<{
    stop?: ((keep: boolean) => void) | undefined;
    id?: number | undefined;
    x?: number | undefined;
  }>({}).current;
  /** The side that a thumb holds, and the finger that may yet start a jump. */
  const [thumb, waiting] = [useRef(0), useRef<number>()];
  const heldOf = (keys: Record<string, number>): number => [...held].reduce((sum, code) => sum + (keys[code] ?? 0), 0);
  const finish = (): void => hand.stop?.(true);

  useEffect(() => {
    const release = ({ code }: KeyboardEvent): boolean => held.delete(code);
    addEventListener('keyup', release);
    return () => {
      removeEventListener('keyup', release);
      finish();
    };
  }, [frames]);

  // Reset or a link has replaced the attempt.
  useLayoutEffect(() => {
    if (!isUnderway(shown)) hand.stop?.(false);
  }, [shown]);

  function begin(): void {
    hand.stop?.(false);
    const strokes: Stroke[] = [];
    let [turned, clock] = [0, 0];
    let before: number | undefined;
    const show = (): void => input?.set({ input: packStrokes(strokes) + UNDERWAY, frame: strokes.length });

    function follow({ clientX, pointerId }: PointerEvent): void {
      if (pointerId !== (hand.id ?? pointerId)) return;
      turned += ((hand.x ?? clientX) - clientX) * DEGREES_PER_PIXEL;
      hand.x = clientX;
    }

    function playFrames(due: number): void {
      for (let left = due; left > 0; left--) {
        const share = storableTurn(turned / left);
        turned -= share;
        strokes.push({ turn: share + heldOf(TURN_KEYS) * arrowTurn, key: thumb.current || heldOf(SIDE_KEYS) });
      }
      show();
    }

    let request = requestAnimationFrame(function tick(now: number): void {
      if (before !== undefined) {
        clock += Math.min(now - before, LONGEST_TICK_MSEC);
        before = now;
      } else if (Math.abs(turned) > WOBBLE || heldOf(TURN_KEYS)) {
        // The move that starts the clock is not part of the jump, or the first frame would get too much.
        [before, turned] = [now, 0];
      }
      const due = Math.min(frames, Math.floor(clock / msecPerFrame)) - strokes.length;
      if (due > 0) playFrames(due);
      if (strokes.length < frames) request = requestAnimationFrame(tick);
      else finish();
    });
    addEventListener('pointermove', follow);
    hand.stop = (keep) => {
      hand.stop = undefined;
      cancelAnimationFrame(request);
      removeEventListener('pointermove', follow);
      // An attempt that never moved gives back what it replaced.
      if (keep) input?.set({ input: packStrokes(strokes) || (isUnderway(shown) ? '' : shown), frame: Infinity });
    };
    show();
  }

  /** A finger starts a jump with a tap or a sideways sweep, so that a swipe up or down only scrolls. */
  function beginByFinger({ pointerId, clientX, currentTarget, type }: TargetedPointerEvent<SVGElement>): void {
    if (hand.stop || pointerId !== waiting.current) return;
    if (type === 'pointermove' && Math.abs(clientX - (hand.x ?? clientX)) < SWEEP_PIXELS) return;
    waiting.current = undefined;
    currentTarget.parentElement?.focus({ preventScroll: true });
    begin();
  }

  /** A thumb may slide from one key to the other without lifting. */
  function holdUnder({ buttons, clientX, currentTarget }: TargetedPointerEvent<SVGElement>): void {
    const { x, width } = currentTarget.getBoundingClientRect();
    thumb.current = buttons && (clientX < x + width / 2 ? 1 : -1);
  }

  return {
    whole: {
      // Once a jump is under way, or two thumbs are down, no touch here may scroll or zoom.
      onTouchStart(event) {
        if (hand.stop || event.touches.length > 1) event.preventDefault();
      },
      onKeyDown(event) {
        const { code, repeat, ctrlKey, metaKey, altKey } = event;
        const steers = code in SIDE_KEYS || code in TURN_KEYS;
        if (code === 'Escape') finish();
        if (ctrlKey || metaKey || altKey || !(steers || START_KEYS.includes(code))) return;
        event.preventDefault();
        if (steers) held.add(code);
        else if (!repeat) {
          hand.id = hand.x = undefined;
          begin();
        }
      },
      onBlur() {
        held.clear();
        finish();
      },
    },
    pad: {
      onPointerDown({ button, pointerId, pointerType, clientX, currentTarget }) {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        [hand.id, hand.x] = [pointerId, clientX];
        // During a jump, a finger that comes down again carries on with it.
        if (pointerType === 'mouse') begin();
        else if (!hand.stop) waiting.current = pointerId;
      },
      onPointerMove: beginByFinger,
      onPointerUp: beginByFinger,
    },
    keys: {
      onPointerDown: holdUnder,
      onPointerMove: holdUnder,
      onPointerUp: holdUnder,
      onPointerLeave() {
        thumb.current = 0;
      },
    },
  };
}
