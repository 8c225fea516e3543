import type { Game } from '../../movement/index.ts';
import type { Command } from '../../movement/run.ts';

type Moves = Required<Pick<Command, 'forward' | 'side' | 'up'>>;

/** How a game reads its move keys: as speeds, as shares of a whole key, or by their signs alone. */
export interface MoveScale {
  kind: 'speed' | 'share' | 'sign';
  key: Game['keyMove'];
  maxSpeed: number;
}

/** The share of full speed that moves ask for. */
export function effortOf({ forward = 0, side = 0, up = 0 }: Command, { kind, key, maxSpeed }: MoveScale): number {
  if (kind === 'sign') return forward || side || up ? 1 : 0;
  const strongest = Math.max(Math.abs(forward), Math.abs(side), Math.abs(up));
  return Math.min(1, Math.max(strongest / key, kind === 'speed' ? Math.hypot(forward, side, up) / maxSpeed || 0 : 0));
}

/** Moves that ask another game for the same direction and the same share of full speed. */
export function movesIn(command: Command, from: MoveScale, to: MoveScale): Moves {
  const { forward = 0, side = 0, up = 0 } = command;
  const effort = effortOf(command, from);
  const isFullKey = Math.max(Math.abs(forward), Math.abs(side), Math.abs(up)) === from.key;
  const readsAlike = from.kind === to.kind && (from.key === to.key || (to.kind === 'speed' && !isFullKey));
  if (readsAlike || effort === 0) return { forward, side, up };
  const moves = [forward, side, up].map((move) =>
    from.kind === 'sign' || to.kind === 'sign' ? Math.sign(move) : move,
  );
  const isGentle = to.kind === 'speed' && effort < 1;
  const size = isGentle ? Math.hypot(...moves) : Math.max(...moves.map(Math.abs));
  const wanted = to.kind === 'sign' ? 1 : effort * (isGentle ? to.maxSpeed : to.key);
  const [x = 0, y = 0, z = 0] = moves.map((move) => Math.round((move / size) * wanted));
  return { forward: x, side: y, up: z };
}
