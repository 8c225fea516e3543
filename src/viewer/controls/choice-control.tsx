import type { VNode } from 'preact';
import type { Choice } from '../../figures/params.ts';
import { Cvar } from '../my-game/cvar.tsx';

interface ChoiceControlProps {
  id: string;
  name: string;
  param: Choice;
  value: string;
  hidden?: boolean;
  cvar?: string | undefined;
  /** Asks for a menu even where the options would fit side by side. */
  menu?: boolean;
  onPick(key: string): void;
}

/** Options with more letters than this become a menu, since they would not fit side by side on a phone. */
const MOST_LETTERS_IN_A_ROW = 34;

export function ChoiceControl({ id, name, param, value, hidden, cvar, menu, onPick }: ChoiceControlProps): VNode {
  const { label, options } = param;
  if (menu || options.reduce((letters, option) => letters + option.label.length, 0) > MOST_LETTERS_IN_A_ROW) {
    return (
      <div class="choice" hidden={hidden}>
        <label for={id}>
          {label}
          <Cvar name={cvar} />
        </label>
        <select id={id} name={name} value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
          {options.map((option) => (
            <option value={option.key}>{option.label}</option>
          ))}
        </select>
      </div>
    );
  }
  return (
    <div class="choice" hidden={hidden} role="radiogroup" aria-labelledby={id}>
      <span id={id}>
        {label}
        <Cvar name={cvar} />
      </span>
      <div class="segments">
        {options.map(({ key, label }) => (
          <label>
            <input type="radio" name={name} value={key} checked={key === value} onChange={() => onPick(key)} />
            {label}
          </label>
        ))}
      </div>
    </div>
  );
}
