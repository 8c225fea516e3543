import type { Game } from '../game.ts';
import { cs16, halfLife } from './goldsrc/index.ts';

export const GAMES: readonly Game[] = [halfLife, cs16];
