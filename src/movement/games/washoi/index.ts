import type { Game } from '../../game.ts';
import { WASHOI, type WashoiSettings } from './facts.ts';
import type { WashoiPlayer } from './player.ts';
import { startWashoi } from './simulation.ts';

export type { Mover } from './mover.ts';
export { isTelefragged } from './triggers.ts';
export type { WashoiPlayer, WashoiSettings };

export const washoi: Game<WashoiSettings, WashoiPlayer> = { ...WASHOI, start: startWashoi };
