import { cs16, halfLife } from '../../../movement/games/goldsrc/index.ts';
import { cpm, vq3 } from '../../../movement/games/quake3/index.ts';
import { source } from '../../../movement/games/source/index.ts';
import { washoi } from '../../../movement/games/washoi/index.ts';
import { gameSwitch } from '../../params.ts';

export const EVERY_GAME = gameSwitch(source, cs16, halfLife, vq3, cpm, washoi);

/** The games in which a side key alone strafes against a small limit. */
export const SIDE_KEY_GAMES = gameSwitch(source, cs16, halfLife, cpm, washoi);
