import { deflect } from '../../mechanics/clip.ts';
import { Vector } from '../../vector.ts';
import type { Quake3Simulation } from './simulation.ts';
import { slide } from './slide.ts';

/** In CPM a player who has just jumped still climbs steps while rising no faster than this. */
const PRO_MODE_STEP_RISE = 370;

const start = new Vector();
const startVelocity = new Vector();

/** A blocked move is thrown away and made again a step higher, even where that gets less far. */
export function stepSlide(sim: Quake3Simulation, withGravity: boolean): void {
  const { player } = sim;
  start.copy(player.origin);
  startVelocity.copy(player.velocity);
  if (slide(sim, withGravity) && mayStep(sim)) stepUp(sim, withGravity);
}

/** A rising player steps only with a floor close below. */
function mayStep({ world, hull, player, settings }: Quake3Simulation): boolean {
  const rise = player.velocity.z;
  if (rise <= 0 || (player.jumpClock > 0 && rise <= PRO_MODE_STEP_RISE)) return true;
  return world.traceVertical(hull, start, -settings.stepSize).hitFloor();
}

function stepUp(sim: Quake3Simulation, withGravity: boolean): void {
  const { world, hull, player } = sim;
  const { origin, velocity } = player;
  const up = world.traceVertical(hull, start, sim.settings.stepSize);
  if (up.trapped) return;
  const gained = up.end.z - start.z;
  origin.copy(up.end);
  velocity.copy(startVelocity);
  slide(sim, withGravity);
  const down = world.traceVertical(hull, origin, -gained);
  origin.copy(down.end);
  const rise = velocity.z;
  deflect(velocity, down.normal);
  if (player.doubleJumping) velocity.z = rise;
}
