import { cs16, halfLife } from '../../../movement/games/goldsrc/index.ts';
import { cpm, vq3 } from '../../../movement/games/quake3/index.ts';
import { source } from '../../../movement/games/source/index.ts';
import { gameSwitch } from '../../params.ts';

/** Washoi is missing because it judges the ground by how a move went, not by where the player is. */
export const tracingGame = gameSwitch(halfLife, cs16, source, vq3, cpm);
