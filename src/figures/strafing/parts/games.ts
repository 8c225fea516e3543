import { cpm, cs16, csgo, halfLife, hl2, source, tf2, washoi } from '../../../movement/games/index.ts';
import { gameSwitch } from '../../params.ts';

/** The games in which a side key alone strafes against a small limit. */
export const SIDE_KEY_GAMES = gameSwitch(source, csgo, tf2, hl2, cs16, halfLife, cpm, washoi);
