import { brief } from '../../../drawing/format.ts';
import { frameLength } from '../../common-params.ts';
import type { Slider } from '../../params.ts';

/** The two tick lengths that CS:GO's servers used, in milliseconds. */
export const [TICK_64, TICK_128] = [15.625, 7.8125];

export function tickName(msec: number): string {
  return `${brief(1000 / msec, 1)} tick`;
}

/**
 * The slider for the tick's length, which must be named `msec`. Its track holds the two usual rates, and others can be
 * typed.
 */
export function tickLength(): Slider {
  return frameLength({
    label: 'Tick length',
    min: TICK_128,
    max: TICK_64,
    step: TICK_128,
    limits: [3, 32],
    whole: false,
    note: tickName,
    otherUnit: { name: 'tick', convert: (rate) => 1000 / rate },
  });
}
