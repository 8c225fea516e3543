import type { GameFacts } from '../../movement/facts.ts';
import type { Command } from '../../movement/run.ts';
import { changed, replaceSpan, type Span } from './commands.ts';

export const KEYS = ['forward', 'back', 'left', 'right', 'jump', 'duck'] as const;
export type Key = (typeof KEYS)[number];

const MOVES = { forward: ['forward', 1], back: ['forward', -1], left: ['side', -1], right: ['side', 1] } as const;

/** A bit for each of `KEYS`, in their order. */
export function heldKeys({ forward = 0, side = 0, jump = false, duck = false }: Command): number {
  return +(forward > 0) | (+(forward < 0) << 1) | (+(side < 0) << 2) | (+(side > 0) << 3) | (+jump << 4) | (+duck << 5);
}

export function isHeld(command: Command, key: Key): boolean {
  return (heldKeys(command) & (1 << KEYS.indexOf(key))) !== 0;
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
