import type { Game } from '../../game.ts';
import { SOURCE, type SourceSettings } from './facts.ts';
import { type SourcePlayer, startSource } from './simulation.ts';

export type { SourcePlayer, SourceSettings };

export const source: Game<SourceSettings, SourcePlayer> = { ...SOURCE, start: startSource };
