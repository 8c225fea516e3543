import type { GameFacts } from '../../movement/facts.ts';
import type { Command, Weapon } from '../../movement/run.ts';
import { changed, replaceSpan, type Span } from './commands.ts';

const COMMON_KEYS = ['forward', 'back', 'left', 'right', 'jump', 'duck'] as const;
/** Only some games have these. */
export const EXTRA_KEYS = ['walk', 'sprint', 'fire'] as const;
/** Each of these has a row on the timeline. */
export const KEYS = [...COMMON_KEYS, ...EXTRA_KEYS] as const;
export type Key = (typeof KEYS)[number];

export function keysOf({ buttons }: GameFacts): Key[] {
  return [...COMMON_KEYS, ...EXTRA_KEYS.filter((key) => buttons.includes(key))];
}

const MOVES = { forward: ['forward', 1], back: ['forward', -1], left: ['side', -1], right: ['side', 1] } as const;

/** The result has a bit for each of `KEYS`, in their order. */
export function heldKeys({ forward = 0, side = 0, jump, duck, walk, sprint, fire }: Command): number {
  const moves = +(forward > 0) | (+(forward < 0) << 1) | (+(side < 0) << 2) | (+(side > 0) << 3);
  return moves | (jump ? 16 : 0) | (duck ? 32 : 0) | (walk ? 64 : 0) | (sprint ? 128 : 0) | (fire ? 256 : 0);
}

function changesFor(key: Key, down: boolean, { keyMove, weapons }: GameFacts): Partial<Command> {
  // A game with a trigger but no missiles takes any weapon's name.
  if (key === 'fire') return { fire: down && ((Object.keys(weapons)[0] ?? 'rocket') as Weapon) };
  if (!(key in MOVES)) return { [key]: down };
  const [field, sign] = MOVES[key as keyof typeof MOVES];
  return { [field]: down ? sign * keyMove : 0 };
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
  const changes = changesFor(key, down, game);
  return replaceSpan(commands, span, (within) =>
    within.map((command) => (isHeld(command, key) === down ? command : changed(command, changes))),
  );
}
