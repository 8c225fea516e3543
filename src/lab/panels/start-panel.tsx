import type { VNode } from 'preact';
import type { Start } from '../../movement/run.ts';
import { withDucked, withStart } from '../edit/start.ts';
import type { Editor } from '../editor.ts';
import { feetOf, withDials } from '../tools/dials.ts';
import { Check, Group, NumberField, TripleField } from './fields.tsx';

export function StartPanel({ editor: { run, recording, edit } }: { editor: Editor }): VNode {
  const { start } = run;
  const { origin, velocity = [0, 0, 0] } = start;
  const change = (changes: Partial<Start>): void => edit((old) => withStart(old, changes));
  const vital = (label: string, name: 'health' | 'armor'): VNode => (
    <NumberField label={label} value={recording.column(name)(0)} onSet={(value) => change({ [name]: value })} />
  );

  return (
    <>
      <TripleField name="Origin" value={origin} onSet={(typed) => change({ origin: typed })} />
      <TripleField name="Velocity" value={velocity} onSet={(typed) => change({ velocity: typed })} />
      <Group name="Player">
        <NumberField
          label="Stands at z"
          value={feetOf(run)[2]}
          onSet={(feet2) => edit((old) => withDials(old, undefined, { feet2 }))}
        />
        {recording.game.columns.includes('health') && [vital('Health', 'health'), vital('Armour', 'armor')]}
        <Check label="Ducked" on={start.ducked ?? false} onSet={(ducked) => edit((old) => withDucked(old, ducked))} />
      </Group>
      {start.state && (
        <p>This start is a moment of play, with its timers, missiles and movers. An edit here drops those.</p>
      )}
      <p>In a flat view, drag the handle at the start’s feet.</p>
    </>
  );
}
