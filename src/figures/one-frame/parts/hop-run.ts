import type { Game } from '../../../movement/game.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { framesIn } from '../../common-params.ts';

const [RUN_UP, RUN_OUT] = [0.36, 0.1];

export type Moment = 'run' | 'jump' | 'air' | 'land';

export interface Hop {
  recording: Recording;
  moments: Record<Moment, Frame>;
}

/** From rest with forward held throughout: a run-up, one press of jump, and a few steps after landing. */
export function playHop(game: Game, msec: number): Hop {
  const recorder = new Recorder(game, { world: [FLOOR], start: resting(game) });
  const { recording } = recorder;
  const running = { msec, forward: game.keyMove };
  const runUp = recorder.play(framesIn(RUN_UP, msec), running);
  const jump = recorder.step({ ...running, jump: true });
  const land = recorder.play(2000, running, ({ onGround }) => onGround);
  recorder.play(framesIn(RUN_OUT, msec), running);
  // Well short of top speed, so that friction and the push do not simply cancel.
  const run = frameAt(recording, recording.frames.findIndex(({ speed }) => speed > 0.55 * runUp.speed) + 1);
  const air = frameAt(recording, Math.round(jump.index + (land.index - jump.index) / 4));
  return { recording, moments: { run, jump, air, land } };
}
