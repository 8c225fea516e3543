import { gameById } from '../../movement/games/index.ts';
import type { Run } from '../../movement/run.ts';

/** Whether a run's game never reads one of its settings, given the others. */
export function isUnused({ game, settings }: Pick<Run, 'game' | 'settings'>, name: string): boolean {
  const { defaults, settingFacts } = gameById(game);
  const { unused = false, onlyWith = {} } = settingFacts[name] ?? {};
  return unused || Object.entries(onlyWith).some(([other, value]) => (settings?.[other] ?? defaults[other]) !== value);
}
