import type { Game } from '../../../movement/game.ts';
import { cs16, halfLife } from '../../../movement/games/goldsrc/index.ts';
import { cpm, vq3 } from '../../../movement/games/quake3/index.ts';
import { source } from '../../../movement/games/source/index.ts';
import { washoi } from '../../../movement/games/washoi/index.ts';
import { type Choice, gameSwitch } from '../../params.ts';

export function anyGame(first: Game): Choice<Game> {
  return { ...gameSwitch<[Game, ...Game[]]>(halfLife, cs16, source, vq3, cpm, washoi), default: first.id };
}

/** What forward alone asks for. Only Washoi has a separate, faster setting for it. */
export function topSpeed({ defaults }: Game): number {
  return Number(defaults['runSpeed'] ?? defaults.maxSpeed);
}
