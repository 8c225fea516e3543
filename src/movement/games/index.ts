import type { Game } from '../game.ts';
import { cs16, halfLife } from './goldsrc/index.ts';
import { cpm, vq3 } from './quake3/index.ts';
import { source } from './source/index.ts';
import { washoi } from './washoi/index.ts';

export const GAMES: readonly Game[] = [halfLife, cs16, source, vq3, cpm, washoi];
