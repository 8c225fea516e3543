import type { VNode } from 'preact';
import { pointIn } from '../../drawing/geometry.ts';
import { type Landmarks, targetOf } from './landmarks.tsx';
import { MOST, type Note, type Pin } from './words.ts';

const PANEL_NAMES: Record<string, string> = { side: 'side view', top: 'view from above', chart: 'chart' };

function keyOf(pin: Pin | undefined): string {
  if (!pin) return '';
  return pin.to === 'frame' ? pin.to : `${pin.to} ${pin.to === 'label' ? pin.label : pin.panel}`;
}

/** All that an arrow can point at, for those who choose it by keyboard. */
function choicesIn(landmarks: Landmarks, now: number): [name: string, pin: Pin][] {
  const { trails, panels, labels } = landmarks;
  const player: [string, Pin] = ['The player on a frame', { to: 'frame', frame: now }];
  return [
    ...(trails.length > 0 ? [player] : []),
    ...[...panels].map(([panel, view]): [string, Pin] => {
      const [across = 0, up = 0] = view.worldAt(pointIn(view.box, 0.5, 0.5)).map((each) => Number(each.toPrecision(3)));
      const [, kind = '', number] = /(\D+)(\d+)/.exec(panel) ?? [];
      const name = panels.has(`${kind}2`) ? `${PANEL_NAMES[kind]} ${number}` : `the ${PANEL_NAMES[kind]}`;
      return [`A place in ${name}`, { to: 'place', panel, across, up }];
    }),
    ...[...labels].map(([label, { request }]): [string, Pin] => [
      `The label “${request.text}”`,
      { to: 'label', label },
    ]),
  ];
}

function NumberField({ name, value, onChange }: { name: string; value: number; onChange(value: number): void }): VNode {
  return (
    <label>
      {name}
      <input
        type="number"
        step="any"
        value={value}
        onChange={({ currentTarget: { valueAsNumber } }) =>
          Math.abs(valueAsNumber) < 1e7 && onChange(Number(valueAsNumber.toFixed(6)))
        }
      />
    </label>
  );
}

interface NoteFieldsProps {
  number: number;
  note: Note;
  now: number;
  landmarks: Landmarks | undefined;
  /** Whether the next press in the picture places this note's arrow. */
  pointing: boolean;
  onPoint(): void;
  onChange(changes: Partial<Note>): void;
  onRemove(): void;
}

export function NoteFields({
  number,
  note: { text, pin },
  now,
  landmarks,
  pointing,
  onPoint,
  onChange,
  onRemove,
}: NoteFieldsProps): VNode {
  const choices = landmarks ? choicesIn(landmarks, now) : [];
  const pinFor = (key: string): Pin | undefined => choices.find(([, each]) => keyOf(each) === key)?.[1];
  const hidden = pin && landmarks && !targetOf(pin, landmarks);
  return (
    <fieldset aria-label={`Note ${number}`}>
      <input
        dir="auto"
        aria-label={`Text of note ${number}`}
        placeholder="What should the reader see here?"
        maxLength={MOST.noteLetters}
        value={text}
        onInput={({ currentTarget }) => onChange({ text: currentTarget.value })}
      />
      <button type="button" class="close" aria-label={`Remove note ${number}`} onClick={onRemove}>
        ×
      </button>
      <div>
        <button type="button" aria-pressed={pointing} onClick={onPoint}>
          {pointing ? 'Press the picture…' : 'Point in the picture'}
        </button>
        <select
          aria-label="The arrow points at"
          value={keyOf(pin)}
          onChange={({ currentTarget }) => onChange({ pin: pinFor(currentTarget.value) })}
        >
          <option value="">No arrow</option>
          {pin && !pinFor(keyOf(pin)) && <option value={keyOf(pin)}>Something out of sight</option>}
          {choices.map(([name, each]) => (
            <option value={keyOf(each)}>{name}</option>
          ))}
        </select>
        {pin?.to === 'frame' && (
          <NumberField
            name="Frame"
            value={pin.frame}
            onChange={(frame) => onChange({ pin: { ...pin, frame: Math.max(0, Math.round(frame)) } })}
          />
        )}
        {pin?.to === 'place' && (
          <>
            <NumberField
              name="Across"
              value={pin.across}
              onChange={(across) => onChange({ pin: { ...pin, across } })}
            />
            <NumberField name="Up" value={pin.up} onChange={(up) => onChange({ pin: { ...pin, up } })} />
          </>
        )}
        <span role="status">{hidden && 'That is out of sight now, so the note has no arrow.'}</span>
      </div>
    </fieldset>
  );
}
