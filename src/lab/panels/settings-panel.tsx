import type { VNode } from 'preact';
import { changedSettings, defaultsFor } from '../../runs/changed-settings.ts';
import { withSetting } from '../edit/game.ts';
import { isUnused } from '../edit/unused-settings.ts';
import type { Editor } from '../editor.ts';
import { labelOf } from '../picture/words.ts';
import { Button, Check, Group, Menu, NumberField } from './fields.tsx';

export function SettingsPanel({ editor: { run, recording, edit } }: { editor: Editor }): VNode {
  const changed = changedSettings(run);
  const settings = Object.entries({ ...defaultsFor(run), ...changed }).filter(([name]) => !isUnused(run, name));
  const controls = settings.map(([name, value]) => {
    const label = labelOf(name);
    const { console: command, inverted, options = [], labels } = recording.game.settingFacts[name] ?? {};
    const words = options.map((word) => [word, labels?.[word] ?? labelOf(word)] as const);
    const set = (next: number | boolean | string): void => edit((old) => withSetting(old, name, next));
    return (
      <div key={name} class={name in changed ? 'changed' : undefined}>
        {typeof value === 'number' && <NumberField label={label} value={value} onSet={set} />}
        {typeof value === 'boolean' && <Check label={label} on={value} onSet={set} />}
        {typeof value === 'string' && <Menu<string> label={label} options={words} value={value} onSet={set} />}
        <small>
          {command && typeof value === 'boolean' ? `${command} ${Number(inverted ? !value : value)}` : command}
        </small>
      </div>
    );
  });
  return (
    <>
      <Group name={`Settings of ${recording.game.name}`} columns={2}>
        {controls}
      </Group>
      <Button
        label="Back to the game’s defaults"
        disabled={Object.keys(changed).length === 0}
        onClick={() => edit((old) => ({ ...old, settings: {} }))}
      />
      <p>The frame rate is each command’s msec, under Input.</p>
    </>
  );
}
