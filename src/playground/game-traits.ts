import type { GameFacts, Keys } from '../movement/facts.ts';
import type { GoldSrcGame } from '../movement/games/goldsrc/facts.ts';
import type { GameId } from '../movement/run.ts';
import type { Action } from './input/bindings.ts';

export const GOLDSRC: readonly GameId[] = ['half-life', 'cs16'];
export const QUAKE3: readonly GameId[] = ['vq3', 'cpm'];

export function isGoldSrc(game: GameFacts): game is GoldSrcGame {
  return GOLDSRC.includes(game.id);
}

/** Whether a duck in the air pulls the feet up, and so gains height and distance. */
export function duckLiftsFeet(game: GameFacts): boolean {
  return isGoldSrc(game) || game.id === 'source';
}

/** The keys that gain most in the air. */
export function strafeKeys({ id }: GameFacts): Keys {
  return QUAKE3.includes(id) || id === 'washoi' ? 'diagonal' : 'side';
}

/** The speed above which a jump is punished. */
export function hopCap(game: GameFacts): number {
  return isGoldSrc(game) ? game.capThreshold * game.defaults.maxSpeed : Infinity;
}

/** Whether an action does anything in a game. Washoi has no missiles here, but firing ends its run. */
export function actsIn(game: GameFacts, action: Action): boolean {
  if (action === 'use') return isGoldSrc(game) && game.useSlows;
  if (action === 'weapon') return QUAKE3.includes(game.id);
  return action !== 'fire' || QUAKE3.includes(game.id) || game.id === 'washoi';
}
