import { fpsOf } from './frame-rate.ts';
import { type Choice, choice, type Limits, type Slider, slider } from './params.ts';

/** The frame lengths for a figure about single frames. Games play a longer one in several parts. */
export const UNSPLIT_FRAMES: Limits = [1, 50];

/** The slider for the frame's length, which must be named `msec`. Several frame rates can share one length. */
export function frameLength(changes: Partial<Slider> = {}): Slider {
  return slider({
    label: 'Frame length',
    unit: 'ms',
    min: 1,
    max: 20,
    limits: [1, 100],
    step: 1,
    whole: (game) => game.frame.wholeMsec,
    default: (game) => game.frame.usualMsec,
    follows: 'msec',
    note: (msec, whole) => `${fpsOf(msec, whole)} fps`,
    otherUnit: { name: 'fps', convert: (fps) => 1000 / fps },
    inSettings: true,
    ...changes,
  });
}

export function gravity(changes: Partial<Slider> = {}): Slider {
  return slider({
    label: 'Gravity',
    unit: 'u/s²',
    min: 400,
    max: 1200,
    limits: [100, 2000],
    step: 10,
    whole: (game) => game.settingFacts['gravity']?.whole ?? false,
    default: (game) => game.defaults.gravity,
    follows: 'gravity',
    inSettings: true,
    ...changes,
  });
}

export function friction(changes: Partial<Slider> = {}): Slider {
  return slider({
    label: 'Friction',
    unit: '',
    min: 1,
    max: 8,
    limits: [0.5, 20],
    step: 0.5,
    default: (game) => game.defaults.friction,
    follows: 'friction',
    inSettings: true,
    ...changes,
  });
}

/** Any slider for the player's speed. Its range is the figure's own. */
export function speedSlider(spec: Pick<Slider, 'min' | 'max' | 'step' | 'default'> & Partial<Slider>): Slider {
  return slider({ label: 'Speed', unit: 'u/s', tone: 'velocity', ...spec });
}

/** How many frames of `msec` come nearest to a time in seconds. */
export function framesIn(seconds: number, msec: number): number {
  return Math.round((seconds * 1000) / msec);
}

/** The choice between Washoi's manual and its published code, where they differ. It must be named `rules`. */
export function washoiRules(changes: { inSettings?: boolean } = {}): Choice<'manual' | 'code'> {
  return choice({ label: 'Washoi’s rules', options: { manual: 'Game’s manual', code: 'Published code' }, ...changes });
}
