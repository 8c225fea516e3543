import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_FRAMES } from '../../movement/check/limits.ts';
import type { Command, Weapon } from '../../movement/run.ts';
import { classOf } from '../../movement/settings.ts';
import { frameAt } from '../../recording/recording.ts';
import { deleteSpan, repeatSpan, setFields, split, turnView, withLength } from '../edit/commands.ts';
import { isHeld, KEYS, type Key, keysOf, paintKey } from '../edit/keys.ts';
import type { Editor } from '../editor.ts';
import { labelOf } from '../picture/words.ts';
import { Button, Check, Group, Menu, NumberField } from './fields.tsx';
import { StrafeGroup } from './strafe-group.tsx';

export function InputPanel({ editor }: { editor: Editor }): VNode {
  const { run, recording, span, edit, select } = editor;
  const [first, last] = span;
  const within = useMemo(() => split(run.commands, span)[1], [run.commands, first, last]);
  const { game } = recording;
  const change = (next: (commands: Command[]) => Command[]): void =>
    edit((old) => ({ ...old, commands: next(old.commands) }));
  const setAll = (changes: Partial<Command>): void => change((commands) => setFields(commands, span, changes));

  /** Gives the value that all the selected frames share, if there is one. */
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
  const yawOn = (frame: number): number => frameAt(recording, frame).command.yaw ?? 0;
  const buttons = game.buttons.filter((name) => !KEYS.includes(name as Key));
  const missiles = Object.keys(game.weapons);
  const weapons = ['none', ...missiles] as (Weapon | 'none')[];
  const chosenClass = classOf(game, run.settings);
  const firesUnarmed = chosenClass && !chosenClass.armed && run.commands.some(({ fire }) => fire);

  return (
    <>
      <Group name="Selected frames">
        <NumberField
          label="From frame"
          value={first}
          whole={[1, recording.last]}
          onSet={(frame) => select({ span: [frame, Math.max(frame, last)] })}
        />
        <NumberField
          label="To frame"
          value={last}
          whole={[1, recording.last]}
          onSet={(frame) => select({ span: [Math.min(frame, first), frame] })}
        />
        <NumberField
          label="Frames in all"
          value={recording.last}
          whole={[1, MAX_FRAMES]}
          onSet={(frames) => change((commands) => withLength(commands, frames, { msec: game.frame.usualMsec }))}
        />
        <Button label="Select all" onClick={() => select({ span: [1, Infinity] })} />
        <Button label="Repeat" onClick={() => change((commands) => repeatSpan(commands, span))} />
        <Button
          label="Delete"
          disabled={last - first + 1 >= recording.last}
          onClick={() => change((commands) => deleteSpan(commands, span))}
        />
      </Group>
      <Group name="Keys held" columns={4}>
        {keysOf(game).map((key) => (
          <Check
            label={labelOf(key)}
            on={common((command) => isHeld(command, key))}
            onSet={(down) => change((commands) => paintKey(commands, span, key, down, game))}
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
      {firesUnarmed && (
        <p>The {run.settings?.['class']} has no launcher, so fire does nothing. The class is under Settings.</p>
      )}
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
        {!game.ignoresUp && number('up', 'up')}
        {missiles.length > 1 && (
          <Menu
            label="Weapon"
            options={weapons.map((name) => [name, labelOf(name)])}
            value={common(({ fire }) => fire || 'none')}
            onSet={(fire) => setAll({ fire: fire !== 'none' && fire })}
          />
        )}
      </Group>
      <StrafeGroup key={run.game} editor={editor} />
    </>
  );
}
