import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fillStrafing, type Strafing } from '../edit/strafe.ts';
import type { Editor } from '../editor.ts';
import { Button, Check, Group, Menu, NumberField } from './fields.tsx';

const KEYS = [
  ['side', 'A or D'],
  ['diagonal', 'W + A or D'],
  ['forward', 'W alone'],
] as const;
const PATHS = [
  ['weave', 'Weave'],
  ['left', 'Turn left'],
  ['right', 'Turn right'],
] as const;

export function StrafeGroup({ editor: { run, span, edit } }: { editor: Editor }): VNode {
  const usualKeys = run.game === 'vq3' || run.game === 'cpm' ? 'diagonal' : 'side';
  const [how, setHow] = useState<Strafing>({ keys: usualKeys, path: 'weave', sway: 20, hop: true });
  return (
    <Group name="Ideal strafing">
      <Menu label="Keys" options={KEYS} value={how.keys} onSet={(keys) => setHow({ ...how, keys })} />
      <Menu label="Path" options={PATHS} value={how.path} onSet={(path) => setHow({ ...how, path })} />
      <div>
        {how.path === 'weave' && (
          <NumberField label="Weave by, °" value={how.sway} onSet={(sway) => setHow({ ...how, sway })} />
        )}
      </div>
      <Check label="Keep hopping" on={how.hop} onSet={(hop) => setHow({ ...how, hop })} />
      <div class="twice">
        <Button
          label="Fill the selected frames"
          onClick={() => edit((old) => ({ ...old, commands: fillStrafing(old, span, how) }))}
        />
      </div>
    </Group>
  );
}
