import type { Game } from '../../../movement/game.ts';
import type { Rules } from '../../../movement/games/washoi/facts.ts';
import type { Setup } from '../../../movement/run.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { washoiRules } from '../../common-params.ts';

export function hasRules(game: Game): boolean {
  return 'rules' in game.defaults;
}

/** Washoi's rules, for a figure that shows other games too. */
export const RULES_IN_WASHOI: ReturnType<typeof washoiRules> = { ...washoiRules(), appliesTo: hasRules };

/** The rules are left out for a game that has none, as its run files may not name them. */
export function recorderUnder(rules: Rules, game: Game, setup: Setup): Recorder {
  return new Recorder(game, hasRules(game) ? { ...setup, settings: { rules } } : setup);
}
