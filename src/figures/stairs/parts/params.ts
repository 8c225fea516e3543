import { speedSlider } from '../../common-params.ts';
import { type Choice, type Slider, slider, toggle } from '../../params.ts';

export function tread(depth: number, changes: Partial<Slider> = {}): Slider {
  return slider({ label: 'Tread', unit: 'u', min: 12, max: 48, limits: [4, 128], step: 1, default: depth, ...changes });
}

export function rise(height: number, changes: Partial<Slider> = {}): Slider {
  return slider({ label: 'Rise', unit: 'u', min: 3, max: 36, limits: [1, 64], step: 1, default: height, ...changes });
}

export function steps(amount: number, changes: Partial<Slider> = {}): Slider {
  return slider({ label: 'Steps', unit: '', min: 2, max: 40, step: 1, whole: true, default: amount, ...changes });
}

export function speed(usual: Slider['default'], changes: Partial<Slider> = {}): Slider {
  return speedSlider({ min: 100, max: 500, step: 1, default: usual, ...changes });
}

export function offset(usual: number): Slider {
  return slider({
    label: 'First offset',
    unit: 'u',
    min: 0,
    max: 48,
    limits: [0, 128],
    atMost: ({ tread }) => offsetOn(Number(tread), Infinity),
    step: 0.5,
    default: usual,
    tone: 'in-duck',
  });
}

/** Limits an offset to just short of the next riser. */
export function offsetOn(depth: number, wanted: number): number {
  return Math.min(wanted, Number((depth - 0.1).toFixed(9)));
}

export function airDuck(on: boolean): Choice<boolean> {
  return toggle({ label: 'Duck in the air', default: on, inSettings: true });
}
