import { csgo } from '../../../movement/games/index.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';

const PRESSES = 5;

export interface Press {
  first: number;
  /** The last tick with the key down. */
  last: Frame;
  /** How far down the player is by then, from 0 to 1. */
  depth: number;
  /** Seconds from the press until the player was all the way down, if they got there. */
  took: number | undefined;
  /** The ticks on which the key was down and the game did not obey it. */
  ignored: Frame[];
  /** Why it was first ignored, if it was. */
  reason: 'tired' | 'soon' | undefined;
}

export interface Ducks {
  recording: Recording;
  presses: Press[];
  /** The duck rate after each tick. */
  rates: number[];
}

/** Holds duck for `half` ticks and lets go for as long, again and again. */
export function pressRepeatedly(half: number, msec: number, running: boolean): Ducks {
  const start = resting(csgo, { speed: running ? csgo.ground.runSpeed : 0 });
  const recorder = new Recorder(csgo, { world: [FLOOR], start });
  const { player } = recorder.simulation;
  const rates = [player.duckRate];
  function step(duck: boolean): Frame {
    const frame = recorder.step({ msec, duck, forward: running ? csgo.keyMove : 0 });
    rates.push(player.duckRate);
    return frame;
  }

  const presses: Press[] = [];
  while (presses.length < PRESSES) {
    const ignored: Frame[] = [];
    let reason: Press['reason'];
    let took: number | undefined;
    for (let tick = 0; tick < half; tick++) {
      const [before, ducked] = [player.duckAmount, player.ducked];
      const frame = step(true);
      if (player.duckAmount === 1) took ??= ((tick + 1) * msec) / 1000;
      if (player.duckAmount > before || player.duckAmount === 1) continue;
      ignored.push(frame);
      reason ??= !ducked && player.duckClock < 1000 * csgo.defaults.timeBetweenDucks ? 'soon' : 'tired';
    }
    const { last } = recorder;
    presses.push({ first: last.index - half + 1, last, depth: player.duckAmount, took, ignored, reason });
    for (let tick = 0; tick < half; tick++) step(false);
  }
  return { recording: recorder.recording, presses, rates };
}
