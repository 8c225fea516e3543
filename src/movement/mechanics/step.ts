import type { BaseSimulation } from '../simulation.ts';
import { Vector } from '../vector.ts';
import type { Trace } from '../world/trace.ts';
import { type SlideRule, slide, slideOn } from './slide.ts';

const start = new Vector();
const startVelocity = new Vector();
const low = new Vector();
const lowVelocity = new Vector();

/** Moves along the ground for one frame. Returns false if the player is too slow to move, and stops instead. */
export function groundMove(sim: BaseSimulation, rule: SlideRule, stepHeight: number, step = stepMove): boolean {
  const { origin, velocity } = sim.player;
  if (velocity.dot(velocity) < 1) {
    velocity.set(0, 0, 0);
    return false;
  }
  const trace = sim.world.traceAlong(sim.hull, origin, velocity, sim.dt);
  // Source's own code walks into the solid here, and then relies on freeing a stuck player.
  if (trace.isClear()) origin.copy(trace.end);
  else step(sim, rule, stepHeight, trace);
  return true;
}

/** Tries the move twice, at floor level and a step higher, and keeps whichever gets farther. */
function stepMove(sim: BaseSimulation, rule: SlideRule, stepHeight: number, blocked: Trace): void {
  const { origin, velocity } = sim.player;
  start.copy(origin);
  startVelocity.copy(velocity);
  slideOn(sim, rule, false, blocked);
  low.copy(origin);
  lowVelocity.copy(velocity);

  origin.copy(start);
  velocity.copy(startVelocity);
  const down = moveHigh(sim, rule, stepHeight);

  if (down.hitFloor() && squaredReach(origin) >= squaredReach(low)) {
    velocity.z = lowVelocity.z;
  } else {
    origin.copy(low);
    velocity.copy(lowVelocity);
  }
}

/** Goes up a step, slides and comes down again. Returns the downward trace. */
export function moveHigh(sim: BaseSimulation, rule: SlideRule, stepHeight: number): Trace {
  const { world, hull } = sim;
  const { origin } = sim.player;
  const up = world.traceVertical(hull, origin, stepHeight);
  if (!up.startsSolid) origin.copy(up.end);
  slide(sim, rule, false);
  const down = world.traceVertical(hull, origin, -stepHeight);
  if (!down.startsSolid) origin.copy(down.end);
  return down;
}

function squaredReach({ x, y }: Vector): number {
  return (x - start.x) * (x - start.x) + (y - start.y) * (y - start.y);
}
