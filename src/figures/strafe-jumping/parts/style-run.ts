import { extent, pairs, sum } from 'd3-array';
import type { Game } from '../../../movement/game.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { STRAFE_STYLES, styledHopper } from '../../../techniques/strafe-styles.ts';
import { MSEC, playHops, styledRun, unwound } from './runs.ts';

export const HOPS = 4;
export const STYLES = { ...STRAFE_STYLES, twice: { ...STRAFE_STYLES['single-beat'], hops: 0.5 } };
export const STYLE_NAMES = {
  'single-beat': 'Single-beat',
  'half-beat': 'Half-beat',
  inverted: 'Inverted',
  'double-beat': 'Double-beat',
  twice: 'Twice a hop',
};

export interface StyleRun {
  style: keyof typeof STYLES;
  recording: Recording;
  /** The frames on which the keys change sides. */
  flicks: number[];
  /** Degrees that the view travels in all. */
  mouse: number;
  /** How far each frame lies to the left of the line from start to finish, which rounding may tilt off the axis. */
  strays: number[];
  width: number;
}

function measured(style: StyleRun['style'], recording: Recording): StyleRun {
  const { commands } = recording.run;
  const end = frameAt(recording, Infinity);
  const length = Math.hypot(end.x, end.y);
  const strays = recording.frames.map(({ x, y }) => (y * end.x - x * end.y) / length);
  const [low = 0, high = 0] = extent(strays);
  return {
    style,
    recording,
    flicks: recording.frames
      .filter(({ index, command }) => index > 1 && command.side !== commands[index - 2]?.side)
      .map(({ index }) => index),
    mouse: sum(pairs(unwound(commands.map(({ yaw = 0 }) => yaw))), ([from, to]) => Math.abs(to - from)),
    strays,
    width: high - low,
  };
}

export function styleRun(game: Game, style: StyleRun['style'], speed: number): StyleRun {
  return measured(style, styledRun(game, STYLES[style], speed, HOPS));
}

/** Single-beat, and another style from the same speed. */
export function besideSingleBeat(game: Game, style: StyleRun['style'], speed: number): [StyleRun, StyleRun] {
  const usual = styledRun(game, STYLES['single-beat'], speed, HOPS);
  const { world, start } = usual.run;
  // A style that makes the same wishes takes the same path, and needs no trial runs of its own.
  const other =
    !game.air.sideStrafe && STYLES[style].hops === 1
      ? playHops(new Recorder(game, { world, start }), styledHopper({ game, msec: MSEC }, STYLES[style]), HOPS)
      : styledRun(game, STYLES[style], speed, HOPS);
  return [measured('single-beat', usual), measured(style, other)];
}
