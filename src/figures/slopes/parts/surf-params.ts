import { cs16, csgo, halfLife, hl2, source, tf2 } from '../../../movement/games/index.ts';
import { frameLength, UNSPLIT_FRAMES } from '../../common-params.ts';
import { byGame, choice, gameSwitch, slider } from '../../params.ts';

/** The controls that the figures of a ride share. */
export const RIDE_PARAMS = {
  keys: choice({ label: 'Keys', options: { into: 'A', none: 'None', forward: 'W + A' } }),
  msec: frameLength({ limits: UNSPLIT_FRAMES, min: 4, max: 30 }),
  airAccelerate: slider({
    label: 'Air acceleration',
    unit: '',
    min: 1,
    max: 150,
    limits: [0, 10000],
    step: 1,
    // These are the values that surf servers use.
    default: byGame({ source: 150, csgo: 150, cs16: 100 }, 10),
    follows: 'airAccelerate',
    inSettings: true,
    appliesTo: (_, { keys }) => keys !== 'none',
  }),
  game: gameSwitch(source, halfLife, cs16, csgo, hl2, tf2),
};
