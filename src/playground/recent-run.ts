import type { Brush, Run, Start } from '../movement/run.ts';
import type { Frame } from '../recording/frame.ts';
import { recordRun } from '../recording/record-run.ts';
import { Recorder } from '../recording/recorder.ts';
import { frameAt, frameByTime, type Recording } from '../recording/recording.ts';
import { mergeCommands } from '../runs/write-run.ts';

export const KEPT_SECONDS = 30;
/** A brush further than this from the whole path is scenery. */
const NEAR_PATH = 192;

/** The frames from the latest that is at least 30 seconds old, and a start from which they play out the same. */
function ending(recording: Recording): { frames: Frame[]; start: Start } {
  const first = frameByTime(recording, frameAt(recording, Infinity).time - KEPT_SECONDS);
  const start = first === 0 ? recording.run.start : recording.resume(first).snapshot();
  return { frames: recording.frames.slice(first), start };
}

function isNear({ box: [mins, maxs] }: Brush, { x, y, z }: Frame): boolean {
  return [x, y, z].every(
    (value, axis) => value > (mins[axis] ?? 0) - NEAR_PATH && value < (maxs[axis] ?? 0) + NEAR_PATH,
  );
}

/** The end of a recording as a run that replays identically, with only the brushes near its path if those are enough. */
export function recentRun(recording: Recording): Run {
  const { game, run } = recording;
  const { frames, start } = ending(recording);
  const commands = mergeCommands(frames.slice(1).map(({ command }) => command));
  // A snapshot lists the movers by their order, so all of them must stay.
  const near = run.world.filter((brush) => brush.kind === 'mover' || frames.some((frame) => isNear(brush, frame)));
  const trimmed = recordRun(game, { ...run, world: near, start, commands });
  const isSame = game.columns.every((name) => {
    const [replayed, played] = [trimmed.column(name), recording.column(name)];
    return frames.every(({ index }, place) => replayed(place) === played(index));
  });
  return isSame ? trimmed.run : { ...run, start, commands };
}

/** A recorder in the same state that has forgotten what `recentRun` will never need. */
export function shortened(recorder: Recorder): Recorder {
  const { recording } = recorder;
  const { frames, start } = ending(recording);
  if (frames[0]?.index === 0) return recorder;
  const shorter = new Recorder(recording.game, { ...recording.run, start }, recording.map);
  for (const { command } of frames.slice(1)) shorter.step(command);
  return shorter;
}
