import { csgo } from '../../../movement/games/index.ts';
import { type Slider, slider } from '../../params.ts';

/** The slider for the stamina limit, which must be named `stamina`. Movement servers set it to 0. */
export function staminaLimit(changes: Partial<Slider> = {}): Slider {
  return slider({
    label: 'Highest stamina penalty',
    unit: '',
    min: 0,
    max: 80,
    limits: [0, 100],
    step: 5,
    default: csgo.defaults.staminaMax,
    follows: 'staminaMax',
    inSettings: true,
    ...changes,
  });
}
