import type { GameFacts } from '../../movement/facts.ts';
import { unbroken } from '../markdown/unbroken-phrases.ts';

/** "CS:GO, Half-Life 2 and TF2". */
export function listed(games: readonly GameFacts[]): string {
  return unbroken(new Intl.ListFormat('en-GB').format(games.map(({ name }) => name)));
}
