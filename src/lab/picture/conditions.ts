import { brief } from '../../drawing/format.ts';
import { choice, type Params } from '../../figures/params.ts';
import type { Settings } from '../../figures/state.ts';
import type { Run } from '../../movement/run.ts';
import { changedSettings } from '../../runs/changed-settings.ts';
import { extent } from '../replay/thin.ts';
import type { Staging } from './staging.ts';
import { labelOf } from './words.ts';

function settingsOfRun({ commands, settings = {} }: Run): Record<string, string | number | boolean> {
  const [least, most] = extent((index) => commands[index]?.msec ?? 0, [0, Math.max(0, commands.length - 1)]);
  return { frameLength: `${least === most ? '' : `${brief(least, 3)} to `}${brief(most, 3)} ms`, ...settings };
}

const LINED_UP = { jump: 'lined up at the take-off', start: 'lined up at the start', none: 'where it was played' };

/** Another run's place in the picture, and each setting in which it differs. */
function overlayConditions(other: Run, run: Run, at: Staging['linedUpAt']): [string, string | number | boolean][] {
  const changed = (each: Run): ReturnType<typeof settingsOfRun> =>
    settingsOfRun({ ...each, settings: changedSettings(each) });
  const [own, its] = [changed(run), changed(other)];
  const differing = Object.keys({ ...own, ...its }).filter((name) => own[name] !== its[name]);
  return [
    ['overlay', LINED_UP[at]],
    ...differing.map((name): [string, string | number | boolean] => [
      `overlay’s${labelOf(name)}`,
      its[name] ?? 'default',
    ]),
  ];
}

/** Gives the frame length and the changed settings as parameters, which a poster and a snippet write out. */
export function conditionsOf({ comparison, linedUpAt }: Staging, run: Run): { params: Params; settings: Settings } {
  const ofOverlay = comparison?.kind === 'run' ? overlayConditions(comparison.run, run, linedUpAt) : [];
  const entries = [...Object.entries(settingsOfRun(run)), ...ofOverlay].map(
    ([name, value]) => [name, value === true ? 'on' : value === false ? 'off' : String(value)] as const,
  );
  return {
    params: Object.fromEntries(
      entries.map(([name, text]) => [name, choice({ label: labelOf(name), options: { [text]: text } })]),
    ),
    settings: Object.fromEntries(entries),
  };
}
