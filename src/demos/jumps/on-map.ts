import { type Block, blockOf, type MapWorld } from '../../maps/index.ts';
import { DUCKED_HULL, STANDING_HULL } from '../../movement/games/goldsrc/hulls.ts';
import type { Triple } from '../../movement/run.ts';
import { Vector } from '../../movement/vector.ts';
import { POINT } from '../../movement/world/hull.ts';
import { type Demo, type DemoFrame, feetOf } from '../demo.ts';
import type { Jump } from './jumps.ts';

/** Over a drop this deep, edge friction slows the run-up, and servers call a longjump a highjump. */
const HIGHJUMP_DROP = 69;
/** The drop is measured this far past the brink. */
const PAST_BRINK = 2;

export function touchesLadder({ frames }: Jump, world: MapWorld): boolean {
  const at = new Vector();
  return frames.some(({ origin, ducked }) => world.ladderAt(ducked ? DUCKED_HULL : STANDING_HULL, at.read(origin)));
}

/** The gap that a jump crossed, and whether it is deep. A jump along a floor has none. */
export function gapUnder(demo: Demo, { frames }: Jump, world: MapWorld): (Block & { deep: boolean }) | undefined {
  const feet = (frame: DemoFrame): Triple => [frame.origin[0], frame.origin[1], feetOf(demo.game, frame)];
  const [from, to] = [feet(frames[0]), feet(frames.at(-1) as DemoFrame)];
  const gap = blockOf(world, from, to);
  if (!gap) return undefined;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = Math.max(0, gap.edge - demo.game.body.halfWidth + PAST_BRINK) / Math.max(Math.abs(dx), Math.abs(dy));
  const beyond = new Vector().set(from[0] + share * dx, from[1] + share * dy, from[2]);
  return { ...gap, deep: world.traceVertical(POINT, beyond, -HIGHJUMP_DROP).fraction === 1 };
}

/** Whether the map has a floor right under a frame on the ground, as only the right map would. */
export function standsIn({ origin: [x, y, z], ducked }: DemoFrame, world: MapWorld): boolean {
  const trace = world.traceVertical(ducked ? DUCKED_HULL : STANDING_HULL, new Vector().set(x, y, z + 1), -2);
  return !trace.startsSolid && trace.hitFloor();
}
