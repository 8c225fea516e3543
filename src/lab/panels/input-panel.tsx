import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { USUAL_MSEC } from '../../figures/common-params.ts';
import { DIALECTS } from '../../movement/check/dialects.ts';
import { MAX_FRAMES } from '../../movement/check/limits.ts';
import type { Command } from '../../movement/run.ts';
import { frameAt } from '../../recording/recording.ts';
import { deleteSpan, repeatSpan, setFields, split, turnView, withLength } from '../edit/commands.ts';
import { isIdle } from '../edit/idle.ts';
import { isHeld, KEYS, paintKey } from '../edit/keys.ts';
import type { Editor } from '../editor.ts';
import { labelOf } from '../picture/words.ts';
import { Button, Check, Group, Menu, NumberField } from './fields.tsx';
import { StrafeGroup } from './strafe-group.tsx';

const WEAPONS = (['none', 'rocket', 'plasma', 'grenade'] as const).map((name) => [name, labelOf(name)] as const);

export function InputPanel({ editor }: { editor: Editor }): VNode {
  const { run, tape, span, edit, select } = editor;
  const [first, last] = span;
  const within = useMemo(() => split(run.commands, span)[1], [run.commands, first, last]);
  const own = DIALECTS[run.game].command ?? {};
  const change = (next: (commands: Command[]) => Command[]): void =>
    edit((old) => ({ ...old, commands: next(old.commands) }));
  const setAll = (changes: Partial<Command>): void => change((commands) => setFields(commands, span, changes));

  /** What all the selected frames agree on, if they do. */
  function common<T>(read: (command: Command) => T): T | undefined {
    const value = read(within[0] ?? { msec: 0 });
    return within.every((command) => read(command) === value) ? value : undefined;
  }

  const number = (label: string, name: 'msec' | 'yaw' | 'pitch' | 'forward' | 'side' | 'up'): VNode => (
    <NumberField
      label={label}
      value={common((command) => command[name] ?? 0)}
      onSet={(value) => setAll({ [name]: value })}
    />
  );
  const yawOn = (frame: number): number => frameAt(tape, frame).command.yaw ?? 0;
  const buttons = (['use', 'walk', 'aim'] as const).filter((name) =>
    name === 'use' ? !isIdle(run, name) : name in own,
  );

  return (
    <>
      <Group name="Selected frames">
        <NumberField
          label="From frame"
          value={first}
          whole={[1, tape.last]}
          onSet={(frame) => select({ span: [frame, Math.max(frame, last)] })}
        />
        <NumberField
          label="To frame"
          value={last}
          whole={[1, tape.last]}
          onSet={(frame) => select({ span: [Math.min(frame, first), frame] })}
        />
        <NumberField
          label="Frames in all"
          value={tape.last}
          whole={[1, MAX_FRAMES]}
          onSet={(frames) => change((commands) => withLength(commands, frames, { msec: USUAL_MSEC[run.game] }))}
        />
        <Button label="Select all" onClick={() => select({ span: [1, Infinity] })} />
        <Button label="Repeat" onClick={() => change((commands) => repeatSpan(commands, span))} />
        <Button
          label="Delete"
          disabled={last - first + 1 >= tape.last}
          onClick={() => change((commands) => deleteSpan(commands, span))}
        />
      </Group>
      <Group name="Keys held" columns={4}>
        {KEYS.map((key) => (
          <Check
            label={labelOf(key)}
            on={common((command) => isHeld(command, key))}
            onSet={(down) => change((commands) => paintKey(commands, span, key, down, tape.game))}
          />
        ))}
        {buttons.map((name) => (
          <Check
            label={labelOf(name)}
            on={common((command) => !!command[name])}
            onSet={(on) => setAll({ [name]: on })}
          />
        ))}
      </Group>
      <Group name="View, in degrees">
        {number('Yaw', 'yaw')}
        <NumberField
          label="Turn to"
          value={yawOn(last)}
          onSet={(yaw) => change((commands) => turnView(commands, span, yawOn(first), yaw))}
        />
        {number('Pitch', 'pitch')}
      </Group>
      <Group name="Exact command" columns={4}>
        {number('msec', 'msec')}
        {number('forward', 'forward')}
        {number('side', 'side')}
        {!isIdle(run, 'up') && number('up', 'up')}
        {'fire' in own && (
          <Menu
            label="Fire"
            options={WEAPONS}
            value={common(({ fire }) => fire || 'none')}
            onSet={(fire) => setAll({ fire: fire !== 'none' && fire })}
          />
        )}
      </Group>
      <StrafeGroup key={run.game} editor={editor} />
    </>
  );
}
