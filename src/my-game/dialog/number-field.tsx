import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readNumber } from '../../viewer/links/read-value.ts';

interface NumberFieldProps {
  name: string;
  label: string;
  value: number;
  range: readonly [lowest: number, highest: number];
  onEnter(value: number): void;
}

/** A good number counts as soon as it is typed, so that closing the dialog by any means loses nothing. */
export function NumberField({ name, label, value, range: [lowest, highest], onEnter }: NumberFieldProps): VNode {
  const [draft, setDraft] = useState<{ text: string; before: number }>();
  const [refused, setRefused] = useState(false);

  function read(text: string): number | undefined {
    const number = readNumber(text);
    return number !== undefined && number >= lowest && number <= highest ? number : undefined;
  }

  function type(text: string): void {
    const before = draft?.before ?? value;
    setDraft({ text, before });
    setRefused(false);
    // The first digits of a number that turns out too large must not stay behind.
    onEnter(read(text) ?? before);
  }

  function leave(): void {
    setRefused(draft !== undefined && read(draft.text) === undefined);
    setDraft(undefined);
  }

  return (
    <label>
      {label}
      <input
        name={name}
        inputMode="decimal"
        autocomplete="off"
        value={draft?.text ?? value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={leave}
      />
      <small role="alert">{refused && `It takes a plain number from ${lowest} to ${highest}.`}</small>
    </label>
  );
}
