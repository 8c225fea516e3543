import type { Game } from '../movement/game.ts';
import type { Brush, Run, Start } from '../movement/run.ts';
import type { Frame } from '../recording/frame.ts';
import { Recorder } from '../recording/recorder.ts';
import { columnOf, frameAt, type Recording } from '../recording/recording.ts';
import { mergeCommands } from '../runs/write-run.ts';

export const KEPT_SECONDS = 30;
/** Runs begin on multiples of this, which keeps Quake III's frames in step with its server's ticks. */
const BEAT_MSEC = 200;
/** A brush further than this from the whole path is scenery. */
const NEAR = 192;

function startFrom(recording: Recording, frame: Frame): Start {
  const { x, y, z, vx, vy, vz, ducked } = frame;
  const start: Start = { origin: [x, y, z], velocity: [vx, vy, vz], ducked };
  if (recording.columns.includes('health')) start.health = columnOf(recording, frame, 'health');
  return start;
}

/** Whether the frames after `first` come out the same, to the last bit, from a start that says all that it can. */
function replaysFrom(game: Game, recording: Recording, first: Frame, world: readonly Brush[]): boolean {
  const sim = game.start({ world, start: startFrom(recording, first) });
  const row = new Float64Array(recording.columns.length);
  for (let index = first.index + 1; index < recording.frames.length; index++) {
    const frame = frameAt(recording, index);
    sim.step(frame.command);
    sim.writeRow(row, 0);
    if (row.some((value, column) => value !== frame.row[column])) return false;
  }
  return true;
}

/**
 * The latest frame that is at least 30 seconds old and can begin a run. A start holds no timers or held buttons, so
 * each candidate is tried by replaying it. The take's own first frame always serves.
 */
function exactBeginning(game: Game, recording: Recording): Frame {
  const latest = frameAt(recording, Infinity).time - KEPT_SECONDS;
  const isOnBeat = ({ time }: Frame): boolean => time <= latest && Math.round(time * 1000) % BEAT_MSEC === 0;
  const found = recording.frames.findLast(
    (frame) => isOnBeat(frame) && replaysFrom(game, recording, frame, recording.run.world),
  );
  return found ?? frameAt(recording, 0);
}

function isNear({ box: [mins, maxs] }: Brush, { x, y, z }: Frame): boolean {
  return [x, y, z].every((value, axis) => value > (mins[axis] ?? 0) - NEAR && value < (maxs[axis] ?? 0) + NEAR);
}

/** The end of a take as a run that replays identically, with only the brushes near its path if those are enough. */
export function recentRun(game: Game, recording: Recording): Run {
  const first = exactBeginning(game, recording);
  const frames = recording.frames.slice(first.index);
  const near = recording.run.world.filter((brush) => frames.some((frame) => isNear(brush, frame)));
  const world = replaysFrom(game, recording, first, near) ? near : recording.run.world;
  const commands = mergeCommands(frames.slice(1).map(({ command }) => command));
  return { version: 1, game: game.id, world, start: startFrom(recording, first), commands };
}

/** A recorder in the same state that has forgotten what `recentRun` will never need. */
export function shortened(game: Game, recorder: Recorder): Recorder {
  const { recording } = recorder;
  const first = exactBeginning(game, recording);
  if (first.index === 0) return recorder;
  const shorter = new Recorder(game, { world: recording.run.world, start: startFrom(recording, first) });
  for (const { command } of recording.frames.slice(first.index + 1)) shorter.step(command);
  return shorter;
}
