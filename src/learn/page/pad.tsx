import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Thumb } from '../thumb.ts';

interface PadProps {
  thumb: Thumb;
  degreesPerPixel: number;
  /** The step scores hops, so there is a button for them. */
  hops: boolean;
  children: ComponentChildren;
}

/** A picture to slide a thumb on, and a button for the other thumb. */
export function Pad({ thumb, degreesPerPixel, hops, children }: PadProps): VNode {
  const held = useRef<{ id: number; x: number }>();

  function grab(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    held.current = { id: event.pointerId, x: event.clientX };
  }

  function slide({ pointerId, clientX }: PointerEvent): void {
    if (held.current?.id !== pointerId) return;
    thumb.slide(clientX - held.current.x, degreesPerPixel);
    held.current.x = clientX;
  }

  function lift({ pointerId }: PointerEvent): void {
    if (held.current?.id !== pointerId) return;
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
