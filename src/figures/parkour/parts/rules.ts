import { type Rules, TICK_MSEC } from '../../../movement/games/washoi/facts.ts';
import type { Command } from '../../../movement/run.ts';

export const TICK: Command = { msec: TICK_MSEC };
export const RULE_NAMES: Record<Rules, string> = { manual: 'manual', code: 'published code' };

export function otherThan(rules: Rules): Rules {
  return rules === 'manual' ? 'code' : 'manual';
}
