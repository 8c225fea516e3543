import { accelerate } from '../../mechanics/accelerate.ts';
import { friction } from '../../mechanics/friction.ts';
import { slide } from '../../mechanics/slide.ts';
import { groundMove } from '../../mechanics/step.ts';
import { Vector } from '../../vector.ts';
import type { Trace } from '../../world/trace.ts';
import { SOURCE_SLIDE } from './clip.ts';
import type { SourceSimulation } from './simulation.ts';

const raised = new Vector();

export function groundFriction({ player, rules, dt }: SourceSimulation): void {
  if (!player.onGround) return;
  player.velocity.z = 0;
  friction(player.velocity, rules.friction, rules.stopSpeed, dt);
}

/** The limit along the wish is `cap`, but the push is worked out from the full wish speed. */
export function push(sim: SourceSimulation, rate: number, cap: number): void {
  const { player, wish } = sim;
  const wishspeed = wish.strength * sim.keyScale;
  const limit = Math.min(wishspeed, cap);
  const size = rate * wishspeed * player.grip * sim.dt;
  sim.onPush?.(limit, size);
  accelerate(player.velocity, wish.direction, limit, size);
}

export function airMove(sim: SourceSimulation): void {
  push(sim, sim.rules.airAccelerate, sim.rules.airSpeedCap);
  sim.onStage?.('accelerate');
  slide(sim, SOURCE_SLIDE, true);
}

export function walkMove(sim: SourceSimulation): void {
  push(sim, sim.rules.accelerate, sim.topSpeed);
  sim.onStage?.('accelerate');
  followGround(sim);
}

export function followGround(sim: SourceSimulation): void {
  const { world, hull, player, rules } = sim;
  if (!groundMove(sim, SOURCE_SLIDE, rules.stepHeight)) return;
  const { origin, velocity } = player;
  sim.resting =
    velocity.z === 0 && (world.restsOnTop?.(hull, origin) || world.traceVertical(hull, origin, -rules.reach).resting);
  if (!sim.resting) settle(sim);
}

/** Pulls a runner onto any floor within a step below, which keeps them on stairs and slopes going down. */
export function settle({ world, hull, player, rules }: SourceSimulation): void {
  const { origin } = player;
  raised.copy(world.traceVertical(hull, origin, 2).end);
  dropToFloor(origin, world.traceVertical(hull, raised, origin.z - rules.stepSize - raised.z));
}

/** Moves to the end of a downward trace, if it found a floor at another height. */
export function dropToFloor(origin: Vector, trace: Trace): void {
  const foundFloor = !trace.startsSolid && trace.fraction > 0 && trace.hitFloor();
  if (foundFloor && Math.abs(trace.end.z - origin.z) > 1 / 64) origin.copy(trace.end);
}
