import type { Game } from '../../game.ts';
import { CPM, type Quake3Facts, type Quake3Settings, VQ3 } from './facts.ts';
import { type Quake3Player, startQuake3 } from './simulation.ts';

export type { Quake3Player, Quake3Settings };

export type Quake3Game = Quake3Facts & Game<Quake3Settings, Quake3Player>;

export const vq3: Quake3Game = { ...VQ3, start: (setup) => startQuake3(VQ3, setup) };
export const cpm: Quake3Game = { ...CPM, start: (setup) => startQuake3(CPM, setup) };
