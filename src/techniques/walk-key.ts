import type { GameFacts } from '../movement/facts.ts';
import type { Command } from '../movement/run.ts';

type Moves = Required<Pick<Command, 'forward' | 'side'>>;

/** What the move keys send while the walk key is down. It acts in the client, before the movement code does. */
export function walking({ buttons, keys, keyMove, defaults }: GameFacts, { forward, side }: Moves): Partial<Command> {
  if (buttons.includes('walk')) return { forward, side, walk: true };
  const full = keys.evenWalk ? Math.max(defaults.maxSpeed, Math.hypot(forward, side)) : keyMove;
  return { forward: (forward * keys.walkMove) / full, side: (side * keys.walkMove) / full };
}
