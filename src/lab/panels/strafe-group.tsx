import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Recording } from '../../recording/recording.ts';
import { fillFor, filling, type Strafing } from '../edit/strafe.ts';
import type { Editor } from '../editor.ts';
import { inBackground, STRETCH_MSEC } from '../replay/background.ts';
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

export function StrafeGroup({ editor: { run, recording, span, edit, say } }: { editor: Editor }): VNode {
  const [how, setHow] = useState<Strafing>({ keys: recording.game.air.strafeKeys, path: 'weave', sway: 20, hop: true });
  const [slowFill, setSlowFill] = useState<{ steps: ReturnType<typeof filling>; of: Recording }>();
  const steps = slowFill?.of === recording ? slowFill.steps : undefined;

  /** Edits the run if the filling ends in this time, and says whether it did. */
  function fill(more: ReturnType<typeof filling>, msec: number): boolean {
    const commands = fillFor(more, msec);
    if (commands) edit((old) => ({ ...old, commands }));
    return commands !== undefined;
  }

  function start(): void {
    const fresh = filling(run, span, how);
    if (!fill(fresh, STRETCH_MSEC.first)) setSlowFill({ steps: fresh, of: recording });
  }

  // Any other edit gives a new recording, and so stops a filling that was worked out for the old one.
  useLayoutEffect(() => {
    if (!steps) return undefined;
    let done = false;
    const stop = inBackground((msec) => {
      done = fill(steps, msec);
      if (done) setSlowFill(undefined);
      return done;
    });
    return () => {
      stop();
      setSlowFill(undefined);
      if (!done) say('The filling was stopped before its end, so it changed no frame.');
    };
  }, [steps]);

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
          label={steps ? 'Stop filling…' : 'Fill the selected frames'}
          onClick={steps ? () => setSlowFill(undefined) : start}
        />
      </div>
    </Group>
  );
}
