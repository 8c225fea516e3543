import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { intentOf } from '../../drawing/drag.ts';
import type { Thumb } from '../thumb.ts';

interface PadProps {
  thumb: Thumb;
  degreesPerPixel: number;
  /** The step scores hops, so there is a button for them. */
  hops: boolean;
  /** A go is under way. */
  isGoing: boolean;
  children: ComponentChildren;
}

/** A picture to slide a thumb on, and a button for the other thumb. */
export function Pad({ thumb, degreesPerPixel, hops, isGoing, children }: PadProps): VNode {
  const held = useRef<{ press: PointerEvent; x: number; slides: boolean }>();

  function grab(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    held.current = { press: event, x: event.clientX, slides: event.pointerType === 'mouse' || isGoing };
  }

  function slide(event: PointerEvent): void {
    const { current } = held;
    if (current?.press.pointerId !== event.pointerId) return;
    // Between goes, a finger that sets off up or down is scrolling the page.
    current.slides ||= intentOf(current.press, event) === 'drag';
    if (!current.slides) return;
    thumb.slide(event.clientX - current.x, degreesPerPixel);
    current.x = event.clientX;
  }

  function lift({ pointerId }: PointerEvent): void {
    if (held.current?.press.pointerId !== pointerId) return;
    held.current = undefined;
    thumb.lift();
  }

  return (
    <>
      <div class="pad" onPointerDown={grab} onPointerMove={slide} onPointerUp={lift} onPointerCancel={lift}>
        {children}
      </div>
      {hops && (
        <button
          type="button"
          class="jump"
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            thumb.jump(true);
          }}
          onPointerUp={() => thumb.jump(false)}
          onPointerCancel={() => thumb.jump(false)}
          onContextMenu={(event) => event.preventDefault()}
        >
          Jump
        </button>
      )}
    </>
  );
}
