import type { InputHTMLAttributes, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { intentOf } from '../../drawing/drag.ts';

interface RangeProps
  extends Pick<InputHTMLAttributes, 'id' | 'name' | 'step' | 'aria-label' | 'aria-valuetext' | 'onKeyDown'> {
  min: number;
  max: number;
  value: number;
  onSlide(value: number): void;
}

interface Finger {
  press: PointerEvent;
  intent?: ReturnType<typeof intentOf>;
  /** The value under the finger, which is taken if the touch proves to be a tap. */
  under?: number;
  stopsFling?: boolean;
}

/** A native slider. Browsers move one to wherever a finger lands, but this one waits for a tap or a sideways drag. */
export function Range({ min: lowest, max: highest, value, onSlide, ...attributes }: RangeProps): VNode {
  // The ends hold still during a drag, as they may depend on the value.
  const [held, setHeld] = useState<[number, number]>();
  const [min, max] = held ?? [lowest, highest];
  const finger = useRef<Finger>();

  function release({ type }: PointerEvent): void {
    setHeld(undefined);
    if (!finger.current) return;
    const { intent, under, stopsFling } = finger.current;
    if (type === 'pointerup' && !intent && !stopsFling && under !== undefined) onSlide(under);
    // Touch events outlast a pointer that the browser has taken for scrolling.
    finger.current.intent = 'scroll';
  }

  function lift(): void {
    finger.current = undefined;
  }

  return (
    <input
      type="range"
      min={min}
      max={max}
      {...attributes}
      value={value}
      // A custom property would restyle every inner part of the control on each step.
      style={{ backgroundSize: `${((100 * (value - min)) / (max - min || 1)).toFixed(1)}% 4px, 100% 4px` }}
      onPointerDown={(press) => {
        setHeld([lowest, highest]);
        finger.current = press.pointerType === 'touch' ? { press } : undefined;
      }}
      onPointerMove={(event) => {
        if (finger.current) finger.current.intent ??= intentOf(finger.current.press, event);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onTouchStart={({ cancelable }) => {
        if (finger.current) finger.current.stopsFling = !cancelable;
      }}
      onTouchEnd={lift}
      onTouchCancel={lift}
      onInput={({ currentTarget }) => {
        const wanted = currentTarget.valueAsNumber;
        currentTarget.valueAsNumber = value;
        if (!finger.current || finger.current.intent === 'drag') onSlide(wanted);
        else finger.current.under = wanted;
      }}
    />
  );
}
