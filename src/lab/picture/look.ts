import { choice, type Slider, slider, type Values } from '../../figures/params.ts';
import { MAX_FRAMES, MAX_MAGNITUDE } from '../../movement/check/limits.ts';
import { GAMES } from '../../movement/index.ts';
import type { GameId } from '../../movement/run.ts';
import type { Span } from '../edit/commands.ts';

export const GAME_NAMES = Object.fromEntries(GAMES.map(({ id, name }) => [id, name])) as Record<GameId, string>;

function pan(label: string): Slider {
  return slider({ label, unit: 'u', min: -MAX_MAGNITUDE, max: MAX_MAGNITUDE, step: 1, default: 0 });
}

function frames(label: string, start: number): Slider {
  return slider({ label, unit: '', min: 0, max: MAX_FRAMES, step: 1, whole: true, default: start });
}

/** The picture's settings. Links hold them by these names, so none can be renamed. */
export const LOOK = {
  scene: choice({
    label: 'View',
    options: { side: 'Side', front: 'Front', top: 'Top', both: 'Side + top', '3d': '3D', eyes: 'Eyes' },
  }),
  chart: choice({
    label: 'Chart',
    options: { speed: 'Speed', height: 'Height of the feet', vz: 'Vertical speed', none: 'No chart' },
  }),
  overlay: choice({ label: 'Same input in a second game', options: { none: 'None', ...GAME_NAMES } }),
  align: choice({
    label: 'Line it up',
    options: { none: 'Not at all', jump: 'At the take-off', start: 'At the start' },
  }),
  stats: choice({ label: 'Jump statistics in the picture', options: { off: 'Off', on: 'On' } }),
  ghosts: slider({ label: 'Ghosts along the path', unit: '', min: 0, max: 12, step: 1, whole: true, default: 4 }),
  turn: slider({ label: 'Turn', unit: '°', min: -180, max: 180, step: 1, default: -25 }),
  tilt: slider({ label: 'Tilt', unit: '°', min: 5, max: 85, step: 1, default: 25 }),
  zoom: slider({ label: 'Zoom', unit: '', min: 0.01, max: 100, step: 0.01, default: 1 }),
  panx: pan('Shift x'),
  pany: pan('Shift y'),
  panz: pan('Shift z'),
  from: frames('First frame shown', 0),
  to: frames('Last frame shown', MAX_FRAMES),
};

export type Look = Values<typeof LOOK>;

export const PANS = ['panx', 'pany', 'panz'] as const;

/** Gives the frames on the timeline, in a run that ends at `last`. */
export function windowOf({ from, to }: Pick<Look, 'from' | 'to'>, last: number): Span {
  const end = Math.min(last, Math.max(to, from + 1));
  return [from < end ? from : 0, end];
}

/** Gives a stretch of the timeline about `length` frames long, centred on `frame`. */
export function windowAround(frame: number, length: number, last: number): Pick<Look, 'from' | 'to'> {
  if (length >= last) return { from: 0, to: MAX_FRAMES };
  const from = Math.round(Math.max(0, Math.min(last - length, frame - length / 2)));
  return { from, to: from + Math.round(length) };
}
