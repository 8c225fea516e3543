import { cpm, cs16, csgo, halfLife, hl2, source, tf2, vq3 } from '../../../movement/games/index.ts';
import { gameSwitch } from '../../params.ts';

/** The games that trace for the ground. Washoi judges it by how a move went, so it is left out. */
export const tracingGame = gameSwitch(halfLife, cs16, source, csgo, hl2, tf2, vq3, cpm);
