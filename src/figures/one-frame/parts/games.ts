import { cpm, cs16, csgo, halfLife, hl2, source, tf2, vq3 } from '../../../movement/games/index.ts';
import { gameSwitch } from '../../params.ts';

/** Washoi is missing because it judges the ground by how a move went, not by where the player is. */
export const tracingGame = gameSwitch(halfLife, cs16, source, csgo, hl2, tf2, vq3, cpm);
