import type { Game } from '../../../movement/game.ts';
import type { Command, GameId } from '../../../movement/run.ts';

export const GAITS = { run: 'Run', walk: 'Walk', duck: 'Duck', diagonal: 'Diagonal', sideways: 'Sideways' };
export type Gait = keyof typeof GAITS;

/** The walk key acts before the movement code does: the client just sends a smaller move. */
const WALK_MOVE: Partial<Record<GameId, number>> = { 'half-life': 120, cs16: 130, source: 135.2, vq3: 64, cpm: 64 };

/** The command that moves the player along +x in this gait. */
export function commandFor(game: Game, gait: Gait, msec: number): Command {
  const { keyMove } = game;
  const walkMove = WALK_MOVE[game.id];
  const keys: Record<Gait, Partial<Command>> = {
    run: { forward: keyMove },
    walk: walkMove ? { forward: walkMove } : { forward: keyMove, walk: true },
    duck: { forward: keyMove, duck: true },
    diagonal: { forward: keyMove, side: keyMove, yaw: 45 },
    sideways: { side: keyMove, yaw: 90 },
  };
  return { msec, ...keys[gait] };
}
