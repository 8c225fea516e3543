import type { SVGAttributes, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from './geometry.ts';

/** How many pixels a finger may wander before it counts as having moved. */
const SLOP = 10;
/** How long a finger must rest on a handle to drag it. figure.css swells the handle's halo after the same wait. */
const HOLD_MSEC = 250;

/** What a finger that came down in `press` is doing, once it has moved far enough to tell. */
export function intentOf(press: PointerEvent, now: PointerEvent): 'drag' | 'scroll' | undefined {
  const [across, down] = [Math.abs(now.clientX - press.clientX), Math.abs(now.clientY - press.clientY)];
  if (Math.max(across, down) < SLOP) return undefined;
  return across > down ? 'drag' : 'scroll';
}

export function pointOf(event: TargetedPointerEvent<SVGElement>): Point {
  const toPicture = (event.currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
  return [x, y];
}

type Handlers = Pick<
  SVGAttributes<SVGElement>,
  `on${'PointerDown' | 'PointerMove' | 'TouchMove' | 'LostPointerCapture' | 'Click'}`
>;
type Move = (point: Point) => void;

/**
 * `grab` is called as a drag or a tap begins, and returns what to do with each place that the pointer then reaches.
 * A finger may be scrolling, so it drags only if it sets off sideways or, where `holds`, rests before it moves.
 * On a shape marked `data-knob` it drags at once, which is how a handle moves up and down.
 */
export function useDrag(grab: (start: Point) => Move, holds = false): Handlers {
  const press = useRef<{ event: PointerEvent; start: Point; move?: Move | undefined }>();
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      // Browsers do not apply `:active` to a shape under a resting finger.
      event.currentTarget.toggleAttribute('data-touched', event.pointerType !== 'mouse');
      const start = pointOf(event);
      const atOnce = event.pointerType === 'mouse' || (event.target as Element).hasAttribute('data-knob');
      press.current = { event, start, move: atOnce ? grab(start) : undefined };
    },
    onPointerMove(event) {
      const { current } = press;
      if (current?.event.pointerId !== event.pointerId) return;
      if (!current.move) {
        const rested = holds && event.timeStamp - current.event.timeStamp > HOLD_MSEC;
        const intent = rested ? 'drag' : intentOf(current.event, event);
        if (intent === 'scroll') press.current = undefined;
        if (intent === 'drag' && event.buttons) current.move = grab(current.start);
      }
      current.move?.(pointOf(event));
    },
    // Without this, the browser would take over a drag that goes up or down, to scroll.
    onTouchMove: (event) => press.current?.move && event.cancelable && event.preventDefault(),
    onLostPointerCapture({ currentTarget }) {
      currentTarget.removeAttribute('data-touched');
      if (press.current?.move) press.current = undefined;
    },
    // The touch that stops a fling sends no click, so it is not taken for a tap.
    onClick() {
      if (press.current) grab(press.current.start);
      press.current = undefined;
    },
  };
}
