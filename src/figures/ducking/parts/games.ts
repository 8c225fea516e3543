import { cs16, halfLife } from '../../../movement/games/goldsrc/index.ts';
import { cpm, vq3 } from '../../../movement/games/quake3/index.ts';
import { source } from '../../../movement/games/source/index.ts';

export const ALL_GAMES = [halfLife, cs16, source, vq3, cpm] as const;
