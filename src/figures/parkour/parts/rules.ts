import { TICK_MSEC } from '../../../movement/games/washoi/facts.ts';
import type { Command } from '../../../movement/run.ts';

export const TICK: Command = { msec: TICK_MSEC };
