import type { GameFacts } from '../movement/facts.ts';
import type { Command, GameId } from '../movement/run.ts';

type Moves = Required<Pick<Command, 'forward' | 'side'>>;
type WalkKey = (moves: Moves, game: GameFacts) => Partial<Command>;

function scaled({ forward, side }: Moves, share: number): Moves {
  return { forward: forward * share, side: side * share };
}

/** Counter-Strike holds the keys to the top speed first, so a diagonal walk is no faster than a straight one. */
const counterStrike: WalkKey = (moves, { defaults }) =>
  scaled(moves, Math.min(0.52, (0.52 * defaults.maxSpeed) / Math.hypot(moves.forward, moves.side)));

const quake3: WalkKey = ({ forward, side }) => ({ forward: 64 * Math.sign(forward), side: 64 * Math.sign(side) });

const WALK_KEYS: Record<GameId, WalkKey> = {
  'half-life': (moves) => scaled(moves, 0.3),
  cs16: counterStrike,
  source: counterStrike,
  vq3: quake3,
  cpm: quake3,
  washoi: (moves) => ({ ...moves, walk: true }),
};

/** What the move keys send while the walk key is down. It acts in the client, before the movement code does. */
export function walking(game: GameFacts, moves: Moves): Partial<Command> {
  return WALK_KEYS[game.id](moves, game);
}
