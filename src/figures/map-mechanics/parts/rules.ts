import { washoi } from '../../../movement/games/index.ts';
import { washoiRules } from '../../common-params.ts';

/** Washoi's rules, for a figure that shows other games too. */
export const RULES_IN_WASHOI: ReturnType<typeof washoiRules> = {
  ...washoiRules(),
  appliesTo: (game) => game === washoi,
};
