import type { Game } from '../../../movement/game.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';

interface VentCourse {
  game: Game;
  /** The distance from the start to the wall, and the height from the floor to the vent's lower lip. */
  distance: number;
  height: number;
  opening: number;
  msec: number;
}

export interface VentRun {
  recording: Recording;
  /** The frame on which the hull reaches the wall. */
  arrival: Frame;
  entered: boolean;
  /** How far the hull is above (+) or below (−) the nearest height that fits. */
  miss: number;
}

/** The player tucks this far from the wall, if airborne, and stays tucked. */
const TUCK_DISTANCE = 24;
const DEPTH_SHOWN = 22;
const MOST_SECONDS = 4;

/** Ducktaps `taps` times, then jumps for as long as it takes to reach the wall. */
export function runAtVent({ game, distance, height, opening, msec }: VentCourse, taps: number): VentRun {
  const world = [FLOOR, block([distance, FAR], [0, height]), block([distance, FAR], [height + opening, 1024])];
  const recorder = new Recorder(game, { world, start: resting(game, { speed: game.defaults.maxSpeed }) });
  const gapTo = ({ x }: Frame): number => distance - game.body.halfWidth - x;
  let tapsLeft = taps;

  const arrival = recorder.play(
    (MOST_SECONDS * 1000) / msec,
    (last) => {
      if (last.inDuck) return { msec };
      if (!last.onGround) return { msec, duck: gapTo(last) < TUCK_DISTANCE };
      return tapsLeft-- > 0 ? { msec, forward: game.keyMove, duck: true } : { msec, jump: true };
    },
    (last) => gapTo(last) <= game.restGap + 0.001,
  );
  recorder.play(250 / msec, { msec, duck: arrival.ducked }, (last) => gapTo(last) < -DEPTH_SHOWN);

  const entered = gapTo(recorder.last) < 0;
  const miss = Math.max(0, arrival.top - height - opening) + Math.min(0, arrival.feet - height);
  return { recording: recorder.recording, arrival, entered, miss };
}
