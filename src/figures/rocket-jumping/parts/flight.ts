import { tf2 } from '../../../movement/games/index.ts';
import type { Setup } from '../../../movement/run.ts';
import { apexOf, type Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { type RocketJump, rocketJumper, USUAL_JUMP_FRAME } from '../../../techniques/rocket-jump.ts';
import { type Slider, slider } from '../../params.ts';
import { type Shot, shotsOf } from '../../weapon-jumps/parts/shots.ts';

export const TICK = tf2.frame.usualMsec;

export interface Flight {
  recording: Recording;
  shot: Shot | undefined;
  top: Frame;
  /** How far the feet rise. */
  height: number;
}

/** The slider for the shot's timing, which must be named `delay`. */
export function shotDelay(range: Pick<Slider, 'min' | 'max' | 'default'> & Partial<Slider>): Slider {
  return slider({ label: 'Fire after the jump by', unit: 'ticks', step: 1, whole: true, tone: 'wish', ...range });
}

/** One rocket jump, for so many ticks after the jump or until `over` says so. */
export function fly(
  plan: Omit<RocketJump, 'game' | 'msec'>,
  ticks: number,
  setup: Setup = { world: [FLOOR], start: resting(tf2) },
  over?: (frame: Frame) => boolean,
): Flight {
  const recorder = new Recorder(tf2, setup);
  const pilot = rocketJumper({ game: tf2, msec: TICK, ...plan });
  recorder.play(USUAL_JUMP_FRAME + ticks, () => pilot(recorder.simulation), over);
  const { recording } = recorder;
  const top = apexOf(recording.frames);
  return { recording, shot: shotsOf(recording)[0], top, height: top.feet - tf2.restGap };
}
