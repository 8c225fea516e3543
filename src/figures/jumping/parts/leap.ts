import type { Game } from '../../../movement/game.ts';
import type { Command, Settings } from '../../../movement/run.ts';
import { apexOf, type Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { gaitAt, ownTuck } from './take-off.ts';

export interface Leap {
  recording: Recording;
  apex: Frame;
  landing: Frame;
  /** How far the feet rose. */
  height: number;
  /** False if rounding leaves nothing of gravity's pull. `landing` is then only the last frame played. */
  lands: boolean;
}

/** Longer than any jump that comes down. */
export const MOST_MSEC = 20_000;

/** One jump over level ground, from x = 0 on the first frame, with no movement keys. */
export function leap(game: Game, speed: number, command: Command, settings: Settings = {}): Leap {
  const recorder = new Recorder(game, { settings, world: [FLOOR], start: resting(game, { speed }) });
  recorder.step({ ...command, ...gaitAt(game, speed), jump: true });
  const { recording } = recorder;
  const floats = ({ index, time, vz }: Frame): boolean => time >= 1 && vz === frameAt(recording, index - 1).vz;
  const landing = recorder.play(MOST_MSEC / command.msec, command, (frame) => frame.onGround || floats(frame));
  const apex = apexOf(recording.frames);
  return { recording, apex, landing, lands: landing.onGround, height: apex.feet - frameAt(recording, 0).feet };
}

export const NEVER_LANDS = 'Each frame’s pull is rounded away to nothing, so the jump never comes down.';

/** The textbook flight of a thrown stone, as [seconds, height] from launch to landing, raised by any tuck. */
export function parabola(game: Game, gravity: number): [number, number][] {
  const STEPS = 40;
  const launch = game.jump.speed;
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const time = (2 * launch * step) / (gravity * STEPS);
    return [time, ownTuck(game) + launch * time - (gravity * time * time) / 2];
  });
}
