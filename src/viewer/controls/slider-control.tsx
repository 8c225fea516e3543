import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { colour } from '../../drawing/palette.ts';
import { ARROWS, stepped } from '../../drawing/registry.ts';
import type { Slider } from '../../figures/params.ts';
import { snap } from '../../figures/state.ts';
import { inWords, unitFor } from '../links/read-value.ts';
import { Cvar } from '../my-game/cvar.tsx';
import { Range } from './range.tsx';

interface SliderControlProps {
  id: string;
  name: string;
  param: Slider;
  value: number;
  /** Whether the game takes only whole values. */
  whole?: boolean;
  hidden?: boolean;
  cvar?: string | undefined;
  /** The least that may be typed, if the track does not show it. */
  lowest?: number;
  onDrag(value: number): void;
  onType(text: string): void;
}

/** The widest that the value gets along the track. That much room is kept, so that a drag never resizes the track. */
function lettersNeeded({ min, max, step, unit, note }: Slider): number {
  const decimals = String(step).split('.')[1]?.length ?? 0;
  const digits = Math.max(3, min.toFixed(decimals).length, max.toFixed(decimals).length);
  const noted = note ? 3 + Math.max(note(min, false).length, note(max, false).length) : 0;
  return digits + unit.length + noted;
}

export function SliderControl({
  id,
  name,
  param,
  value,
  whole = true,
  hidden,
  cvar,
  lowest = 0,
  onDrag,
  onType,
}: SliderControlProps): VNode {
  const { label, step, tone = 'ink', note } = param;
  // The track stretches to hold a value from beyond its ends, which the browser would otherwise cut short.
  const [min, max] = [Math.min(param.min, value), Math.max(param.max, value)];
  const [draft, setDraft] = useState<string>();
  const text = draft ?? String(value);

  function commit(typed: string): void {
    setDraft(undefined);
    onType(typed);
  }

  // From a value off its grid, the browser would step by a hundredth of the track.
  function stepByKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    onDrag(stepped({ ...param, value }, arrow[0] - arrow[1], event.shiftKey));
  }

  return (
    <div class="slider" hidden={hidden} style={{ '--tone': colour(tone) }}>
      <label for={id}>
        {label}
        <Cvar name={cvar} />
      </label>
      <span class="value" style={{ '--room': lettersNeeded(param) }}>
        {note && <span class="note">{note(value, whole)}</span>}
        <input
          type="text"
          class="typed"
          // The decimal keypad of an iPhone has no minus key.
          inputMode={Math.min(min, lowest) < 0 ? 'text' : 'decimal'}
          aria-label={`${label}, exact value`}
          value={text}
          style={{ '--letters': Math.max(text.length, 3) }}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onChange={({ currentTarget }) => commit(currentTarget.value)}
          onBlur={() => setDraft(undefined)}
        />
        <span class="unit">{unitFor(param, value)}</span>
      </span>
      <Range
        id={id}
        name={name}
        min={min}
        max={max}
        // With a step, the browser would round a typed value such as 299.97.
        step={snap(param, value) === value ? step : 'any'}
        value={value}
        aria-valuetext={inWords(param, value)}
        onSlide={onDrag}
        onKeyDown={stepByKey}
      />
    </div>
  );
}
