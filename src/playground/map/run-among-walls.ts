import { extent } from 'd3-array';
import { type MapWorld, wallsIn } from '../../maps/index.ts';
import type { Run, Triple } from '../../movement/run.ts';
import { recordRun } from '../../recording/record-run.ts';
import { frameAt, frameByTime, type Recording } from '../../recording/recording.ts';
import { mergeCommands } from '../../runs/write-run.ts';
import { isMoving } from '../attempt.ts';

/** The lengths of the endings to try. */
const SECONDS = [8, 4, 2, 1];
const MARGIN = 64;
const WITHIN = 0.1;

/**
 * The last moves on a map as an ordinary run, with the nearby walls as brushes. Brushes differ from the map at slopes
 * and corners, and lack its water and triggers, so this is the longest ending that they replay, if any.
 */
export function runAmongWalls(recording: Recording, world: MapWorld): Run | undefined {
  const last = recording.frames.findLast(isMoving) ?? frameAt(recording, Infinity);
  for (const seconds of SECONDS) {
    const first = Math.max(0, frameByTime(recording, last.time - seconds));
    const frames = recording.frames.slice(first, last.index + 2);
    const ranges = (['x', 'y', 'z'] as const).map((axis) => extent(frames, (frame) => frame[axis]));
    const corner = (end: 0 | 1, margin: number): Triple => {
      const [x = 0, y = 0, z = 0] = ranges.map((range) => Math.round((range[end] ?? 0) + margin));
      return [x, y, z];
    };
    const run: Run = {
      ...recording.run,
      world: wallsIn(world, [corner(0, -MARGIN), corner(1, MARGIN)]),
      start: recording.resume(first).snapshot(),
      commands: mergeCommands(frames.slice(1).map(({ command }) => command)),
    };
    const follows = recordRun(recording.game, run).frames.every(({ x, y, z }, index) => {
      const played = frameAt(recording, first + index);
      return Math.hypot(x - played.x, y - played.y, z - played.z) <= WITHIN;
    });
    if (follows) return run;
  }
  return undefined;
}
