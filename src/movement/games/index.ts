import type { Game } from '../game.ts';
import type { GameId } from '../run.ts';
import { csgo } from './csgo/facts.ts';
import { cs16, halfLife } from './goldsrc/facts.ts';
import { hl2 } from './hl2/facts.ts';
import { cpm, vq3 } from './quake3/facts.ts';
import { source } from './source/facts.ts';
import { tf2 } from './tf2/facts.ts';
import { washoi } from './washoi/facts.ts';

export { cpm, cs16, csgo, halfLife, hl2, source, tf2, vq3, washoi };

/** Every game, in the order that readers see them. Importing these loads their facts, but not their mechanics. */
export const GAMES: readonly Game[] = [halfLife, cs16, source, csgo, hl2, tf2, vq3, cpm, washoi];

export function gameById(id: GameId): Game {
  return GAMES.find((game) => game.id === id) as Game;
}
