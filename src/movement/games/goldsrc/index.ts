import type { Game } from '../../game.ts';
import { CS16, type GoldSrcFacts, type GoldSrcSettings, HALF_LIFE } from './facts.ts';
import { type GoldSrcPlayer, startGoldSrc } from './simulation.ts';

export { fallDamage } from './fall-damage.ts';
export type { GoldSrcPlayer, GoldSrcSettings };

export type GoldSrcGame = GoldSrcFacts & Game<GoldSrcSettings, GoldSrcPlayer>;

export const halfLife: GoldSrcGame = { ...HALF_LIFE, start: (setup) => startGoldSrc(HALF_LIFE, setup) };
export const cs16: GoldSrcGame = { ...CS16, start: (setup) => startGoldSrc(CS16, setup) };
