import type { GameFacts } from '../../movement/game.ts';
import type { Command } from '../../movement/run.ts';
import { changed, replaceSpan, type Span } from './commands.ts';

export const KEYS = ['forward', 'back', 'left', 'right', 'jump', 'duck'] as const;
export type Key = (typeof KEYS)[number];

const MOVES = { forward: ['forward', 1], back: ['forward', -1], left: ['side', -1], right: ['side', 1] } as const;

export function isHeld(command: Command, key: Key): boolean {
  if (key === 'jump' || key === 'duck') return command[key] ?? false;
  const [field, sign] = MOVES[key];
  return (command[field] ?? 0) * sign > 0;
}

/** Pressing a direction releases its opposite. Releasing it leaves the opposite alone. */
export function paintKey(
  commands: readonly Command[],
  span: Span,
  key: Key,
  down: boolean,
  game: GameFacts,
): Command[] {
  const changes =
    key === 'jump' || key === 'duck' ? { [key]: down } : { [MOVES[key][0]]: down ? MOVES[key][1] * game.keyMove : 0 };
  return replaceSpan(commands, span, (within) =>
    within.map((command) => (isHeld(command, key) === down ? command : changed(command, changes))),
  );
}
