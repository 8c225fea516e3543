import type { Game } from '../../../movement/game.ts';
import type { Command } from '../../../movement/run.ts';
import { walking } from '../../../techniques/walk-key.ts';

export const GAITS = { run: 'Run', walk: 'Walk', duck: 'Duck', diagonal: 'Diagonal', sideways: 'Sideways' };
export type Gait = keyof typeof GAITS;

/** The command that moves the player along +x in this gait. */
export function commandFor(game: Game, gait: Gait, msec: number): Command {
  const { keyMove } = game;
  const keys: Record<Gait, Partial<Command>> = {
    run: { forward: keyMove },
    walk: walking(game, { forward: keyMove, side: 0 }),
    duck: { forward: keyMove, duck: true },
    diagonal: { forward: keyMove, side: keyMove, yaw: 45 },
    sideways: { side: keyMove, yaw: 90 },
  };
  return { msec, ...keys[gait] };
}
