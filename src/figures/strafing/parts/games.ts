import { cs16, halfLife } from '../../../movement/games/goldsrc/index.ts';
import { cpm } from '../../../movement/games/quake3/index.ts';
import { source } from '../../../movement/games/source/index.ts';
import { washoi } from '../../../movement/games/washoi/index.ts';
import { gameSwitch } from '../../params.ts';

/** The games in which a side key alone strafes against a small limit. */
export const SIDE_KEY_GAMES = gameSwitch(source, cs16, halfLife, cpm, washoi);
