import type { Game } from '../movement/game.ts';
import type { Brush, Run, Start } from '../movement/run.ts';
import { mergeCommands } from '../runs/write-run.ts';
import { Recorder } from '../techniques/recorder.ts';
import { columnOf, type Frame, frameAt, type Take } from '../techniques/take.ts';

export const KEPT_SECONDS = 30;
/** Runs begin on multiples of this, which keeps Quake III's frames in step with its server's ticks. */
const BEAT_MSEC = 200;
/** A brush further than this from the whole path is scenery. */
const NEAR = 192;

function startFrom(take: Take, frame: Frame): Start {
  const { x, y, z, vx, vy, vz, ducked } = frame;
  const start: Start = { origin: [x, y, z], velocity: [vx, vy, vz], ducked };
  if (take.columns.includes('health')) start.health = columnOf(take, frame, 'health');
  return start;
}

/** Whether the frames after `first` come out the same, to the last bit, from a start that says all that it can. */
function replaysFrom(game: Game, take: Take, first: Frame, world: readonly Brush[]): boolean {
  const sim = game.start({ world, start: startFrom(take, first) });
  const row = new Float64Array(take.columns.length);
  for (let index = first.index + 1; index < take.frames.length; index++) {
    const frame = frameAt(take, index);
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
function exactBeginning(game: Game, take: Take): Frame {
  const latest = frameAt(take, Infinity).time - KEPT_SECONDS;
  const isOnBeat = ({ time }: Frame): boolean => time <= latest && Math.round(time * 1000) % BEAT_MSEC === 0;
  const found = take.frames.findLast((frame) => isOnBeat(frame) && replaysFrom(game, take, frame, take.run.world));
  return found ?? frameAt(take, 0);
}

function isNear({ box: [mins, maxs] }: Brush, { x, y, z }: Frame): boolean {
  return [x, y, z].every((value, axis) => value > (mins[axis] ?? 0) - NEAR && value < (maxs[axis] ?? 0) + NEAR);
}

/** The end of a take as a run that replays identically, with only the brushes near its path if those are enough. */
export function recentRun(game: Game, take: Take): Run {
  const first = exactBeginning(game, take);
  const frames = take.frames.slice(first.index);
  const near = take.run.world.filter((brush) => frames.some((frame) => isNear(brush, frame)));
  const world = replaysFrom(game, take, first, near) ? near : take.run.world;
  const commands = mergeCommands(frames.slice(1).map(({ command }) => command));
  return { version: 1, game: game.id, world, start: startFrom(take, first), commands };
}

/** A recorder in the same state that has forgotten what `recentRun` will never need. */
export function shortened(game: Game, recorder: Recorder): Recorder {
  const { take } = recorder;
  const first = exactBeginning(game, take);
  if (first.index === 0) return recorder;
  const shorter = new Recorder(game, { world: take.run.world, start: startFrom(take, first) });
  for (const { command } of take.frames.slice(first.index + 1)) shorter.step(command);
  return shorter;
}
