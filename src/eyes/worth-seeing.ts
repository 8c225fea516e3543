import type { Brush } from '../movement/run.ts';
import type { Frame } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';

/** The least that a run must last, in seconds, and that its eyes must move. A duck is enough. */
const LEAST = { seconds: 0.3, travel: 16 };
/** A brush must be this near to give a sense of motion. */
const NEARBY = 1024;

function isNear({ x, y, eye }: Frame, { box: [mins, maxs] }: Brush): boolean {
  return Math.max(mins[0] - x, x - maxs[0], mins[1] - y, y - maxs[1], mins[2] - eye, eye - maxs[2]) < NEARBY;
}

/** Whether first person shows anything: the run takes time, the eyes move, and there is a world to see it by. */
export function worthSeeing({ frames, run }: Recording): boolean {
  const [first, last] = [frames[0], frames.at(-1)] as [Frame, Frame];
  const hasMoved = ({ x, y, eye }: Frame): boolean =>
    Math.hypot(x - first.x, y - first.y, eye - first.eye) >= LEAST.travel;
  const hasWorld = run.world.some((brush) => isNear(first, brush) || isNear(last, brush));
  return last.time >= LEAST.seconds && hasWorld && frames.some(hasMoved);
}
