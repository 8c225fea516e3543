import { cpm, cs16, halfLife, source, washoi } from '../../../movement/games/index.ts';
import { gameSwitch } from '../../params.ts';

/** The games in which a side key alone strafes against a small limit. */
export const SIDE_KEY_GAMES = gameSwitch(source, cs16, halfLife, cpm, washoi);
