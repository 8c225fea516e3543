import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Triple } from '../../movement/run.ts';
import { quoted, readNumber } from '../../viewer/links/read-value.ts';
import { triple } from '../bounds.ts';
import { useEditor } from '../editor.ts';

/** Sets what is being typed now, while its field still belongs to the frames or the brush that it was typed for. */
export function commitTyping(): void {
  document.querySelector<HTMLElement>('#lab :is(input[type=text], textarea):focus')?.blur();
}

interface NumberFieldProps {
  label: string;
  /** A screen reader says this, where the label alone would not tell it from its neighbours. */
  name?: string;
  /** There is no value if the selected frames differ. */
  value: number | undefined;
  whole?: readonly [min: number, max: number];
  onSet(value: number): void;
}

/** A number that is kept exactly as typed. Enter or leaving the field sets it, Escape drops it, and the arrows step it. */
export function NumberField({ label, name = label, value, whole, onSet }: NumberFieldProps): VNode {
  const editor = useEditor();
  const [draft, setDraft] = useState<string>();

  function set(text: string): void {
    const typed = readNumber(text);
    setDraft(undefined);
    if (typed === undefined || !Number.isFinite(typed))
      editor?.say(`${name} takes a plain number, not ${quoted(text)}.`);
    else if (whole && !(Number.isInteger(typed) && typed >= whole[0] && typed <= whole[1])) {
      editor?.say(`${name} takes a whole number from ${whole[0]} to the limit of ${whole[1]}, not ${quoted(text)}.`);
    } else onSet(typed);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setDraft(undefined);
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!sign || value === undefined || draft !== undefined) return;
    event.preventDefault();
    set((value + sign * (event.shiftKey ? 10 : 1)).toFixed(9));
  }

  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        // A phone's pad for decimals has no minus sign.
        inputMode={whole && 'numeric'}
        aria-label={name}
        value={draft ?? value ?? ''}
        placeholder={value === undefined ? 'varies' : undefined}
        data-draft={draft}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => set(currentTarget.value)}
        onBlur={() => setDraft(undefined)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}

interface GroupProps {
  name: string;
  columns?: number;
  children: ComponentChildren;
}

export function Group({ name, columns = 3, children }: GroupProps): VNode {
  return (
    <fieldset style={{ '--columns': columns }}>
      <legend>{name}</legend>
      {children}
    </fieldset>
  );
}

interface TripleFieldProps {
  name: string;
  value: Triple;
  onSet(value: Triple): void;
}

export function TripleField({ name, value, onSet }: TripleFieldProps): VNode {
  return (
    <Group name={name}>
      {([0, 1, 2] as const).map((axis) => (
        <NumberField
          label={'xyz'.charAt(axis)}
          name={`${name} ${'xyz'.charAt(axis)}`}
          value={value[axis]}
          onSet={(typed) => onSet(triple((each) => (each === axis ? typed : value[each])))}
        />
      ))}
    </Group>
  );
}

interface CheckProps {
  label: string;
  on: boolean | undefined;
  onSet(on: boolean): void;
}

/** A checkbox. An undefined `on` means that the selected frames differ. */
export function Check({ label, on, onSet }: CheckProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={on ?? false} indeterminate={on === undefined} onChange={() => onSet(!on)} />
      {label}
    </label>
  );
}

interface MenuProps<Key extends string> {
  label: string;
  options: readonly (readonly [Key, string])[];
  value: Key | undefined;
  onSet(key: Key): void;
}

export function Menu<Key extends string>({ label, options, value, onSet }: MenuProps<Key>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value ?? ''}
        onChange={({ currentTarget }) => onSet(currentTarget.value as Key)}
      >
        {value === undefined && (
          <option value="" disabled>
            …
          </option>
        )}
        {options.map(([key, text]) => (
          <option value={key}>{text}</option>
        ))}
      </select>
    </label>
  );
}

interface ButtonProps {
  label: string;
  name?: string;
  disabled?: boolean;
  onClick(): void;
}

/** A button that the browser disables would drop the keyboard's focus, as Undo does on its last step. */
export function Button({ label, name, disabled, onClick }: ButtonProps): VNode {
  return (
    <button type="button" aria-label={name} aria-disabled={disabled} onClick={() => disabled || onClick()}>
      {label}
    </button>
  );
}

export function FileButton({ label, onPick }: { label: string; onPick(file: File): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} onClick={() => picker.current?.click()} />
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onPick(file);
          // Clearing the field lets the same file be picked again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
