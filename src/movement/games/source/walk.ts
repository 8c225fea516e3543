import { accelerate } from '../../mechanics/accelerate.ts';
import { friction } from '../../mechanics/friction.ts';
import { slide } from '../../mechanics/slide.ts';
import { groundMove } from '../../mechanics/step.ts';
import { Vector } from '../../vector.ts';
import { SOURCE_SLIDE } from './clip.ts';
import type { SourceSimulation } from './simulation.ts';

const raised = new Vector();

export function groundFriction({ player, settings, dt }: SourceSimulation): void {
  if (!player.onGround) return;
  player.velocity.z = 0;
  friction(player.velocity, settings.friction, settings.stopSpeed, dt);
}

/** The limit along the wish is `cap`, but the push is worked out from the full wish speed. */
function push(sim: SourceSimulation, rate: number, cap: number): void {
  const { player, wish } = sim;
  const wishspeed = wish.strength * sim.keyScale;
  const limit = Math.min(wishspeed, cap);
  const size = rate * wishspeed * player.grip * sim.dt;
  sim.onPush?.(limit, size);
  accelerate(player.velocity, wish.direction, limit, size);
  sim.onStage?.('accelerate');
}

export function airMove(sim: SourceSimulation): void {
  push(sim, sim.settings.airAccelerate, sim.settings.airSpeedCap);
  slide(sim, SOURCE_SLIDE, true);
}

export function walkMove(sim: SourceSimulation): void {
  const { settings } = sim;
  push(sim, settings.accelerate, settings.maxSpeed);
  if (groundMove(sim, SOURCE_SLIDE, settings.stepSize + sim.game.restGap)) settle(sim);
}

/** Pulls a runner onto any floor within a step below, which keeps them on stairs and slopes going down. */
export function settle({ world, hull, player, settings }: SourceSimulation): void {
  const { origin } = player;
  raised.copy(world.traceVertical(hull, origin, 2).end);
  const trace = world.traceVertical(hull, raised, origin.z - settings.stepSize - raised.z);
  const foundFloor = !trace.startsSolid && trace.fraction > 0 && trace.hitFloor();
  if (foundFloor && Math.abs(trace.end.z - origin.z) > 1 / 64) origin.copy(trace.end);
}
