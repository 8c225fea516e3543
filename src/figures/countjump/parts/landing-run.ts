import { range } from 'd3-array';
import type { Game } from '../../../movement/game.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { MSEC } from './jumper.ts';

export interface Scroll {
  game: Game;
  /** When the middle notch comes, in frames after the one that is on time. */
  timing: number;
  clicks: number;
  spacing: number;
  fall: number;
}

/** The frame on which a notch is on time: the first to begin on the ground. */
export const ON_TIME = 19;
const FRAMES = 44;
/** The speed of the run, as a share of the top speed. It is so fast that only friction acts on the ground. */
const PACE = 1.4;

/** The end of a fall, with forward held and a flick of the wheel. */
export function scrollOnLanding({ game, timing, clicks, spacing, fall }: Scroll): Recording {
  const speed = PACE * game.defaults.maxSpeed;
  const running = { msec: MSEC, forward: game.keyMove };
  const rehearsal = new Recorder(game, { world: [FLOOR], start: resting(game, { floor: fall, speed }) });
  const landing = rehearsal.play(200, running, ({ onGround }) => onGround);
  const { z, vz } = frameAt(rehearsal.recording, landing.index + 1 - ON_TIME);

  const presses = range(clicks).map((notch) => ON_TIME + timing + (notch - (clicks >> 1)) * spacing);
  const recorder = new Recorder(game, { world: [FLOOR], start: { origin: [0, 0, z], velocity: [speed, 0, vz] } });
  recorder.play(FRAMES, ({ index }) => ({ ...running, duck: presses.includes(index + 1) }));
  return recorder.recording;
}

export function lossOn(recording: Recording, { index, speed }: Frame): number {
  return frameAt(recording, index - 1).speed - speed;
}
