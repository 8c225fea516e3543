import { checkPace } from '../../movement/check/pace.ts';
import { checkStart } from '../../movement/check/start.ts';
import { gameById } from '../../movement/games/index.ts';
import { countFrames, Playback } from '../../movement/replay.ts';
import type { Command, Run } from '../../movement/run.ts';
import { checkpointStride, Recording } from '../../recording/recording.ts';
import { markFlags } from './flags.ts';

/** How far the replay of a run has come. */
export interface Replayed {
  /** The recording has every frame's command from the outset, because the timeline shows and edits them while the replay goes on. */
  recording: Recording;
  /** A sum of `FLAGS` for each frame. */
  flags: Uint16Array;
  /** The last frame that has been replayed. The player stands still in those after it. */
  played: number;
  /** Whether the replay has more to do. It gives up on a run that is too slow. */
  unfinished: boolean;
  /** Why the run cannot be played as it is written. The lab opens it all the same, so that it can be mended. */
  problem: string | undefined;
}

const FRAMES_BETWEEN_CLOCKS = 8;
const MOST_MSEC_BETWEEN_CHECKPOINTS = 100;

export function problemIn(check: () => void): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Returns a function that replays for about so many more milliseconds, and says how far it has come. */
export function startReplay(run: Run): (msec: number) => Replayed {
  const game = gameById(run.game);
  const last = countFrames(run.commands);
  // A playback works out a command once for all its frames, which makes it up to twice as quick as stepping.
  const playback = new Playback(game, run);
  const { simulation } = playback;
  const row = new Float64Array(playback.width);
  const stuck = run.start.state ? undefined : problemIn(() => checkStart(run, simulation));
  const recording = new Recording(game, run, last + 1);
  const flags = new Uint16Array(last + 1);
  const stride = checkpointStride(simulation, last);
  let [played, spent] = [0, 0];
  let [place, framesLeft] = [-1, 0];
  let checkpoint = { played, spent };
  let tooSlow: string | undefined;
  recording.add({ msec: 0 }, simulation);
  recording.checkpoint(0, simulation);

  function addFrame(): void {
    while (framesLeft === 0) framesLeft = run.commands[++place]?.frames ?? 1;
    framesLeft--;
    recording.add(run.commands[place] as Command, simulation);
  }

  function playFrame(): void {
    playback.fill(row, 0, 1);
    if (++played > recording.last) addFrame();
    else recording.replace(played, simulation);
  }

  return (msec) => {
    const [began, first] = [performance.now() - spent, played];
    for (const until = spent + msec; played < last && spent < until && !tooSlow; ) {
      for (const end = Math.min(last, played + FRAMES_BETWEEN_CLOCKS); played < end; ) playFrame();
      spent = performance.now() - began;
      if (played - checkpoint.played >= stride || spent - checkpoint.spent > MOST_MSEC_BETWEEN_CHECKPOINTS) {
        recording.checkpoint(played, simulation);
        checkpoint = { played, spent };
      }
      if (played < last) tooSlow = problemIn(() => checkPace(spent, played / last));
    }
    while (recording.last < last) addFrame();
    if (tooSlow) for (let index = played + 1; index <= last; index++) recording.replace(index, simulation);
    markFlags(flags, recording, [first, first === 0 || tooSlow ? last : played]);
    return { recording, flags, played, unfinished: played < last && !tooSlow, problem: stuck ?? tooSlow };
  };
}

export function replayWhole(run: Run): Replayed {
  return startReplay(run)(Infinity);
}
