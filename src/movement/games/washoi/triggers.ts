import { RADIANS_PER_DEGREE } from '../../input.ts';
import { type Point, Vector } from '../../vector.ts';
import type { Trigger } from '../../world/world.ts';
import { SOLID_HULL } from './hulls.ts';
import type { WashoiSimulation } from './simulation.ts';
import { stanceBox } from './stance.ts';

/** How far above a teleporter's target the origin arrives. */
const TELEPORT_LIFT = 25;
/** By the manual a pad's arc peaks this far above its higher end. */
const ARC_CLEARANCE = 64;

const target = new Vector();
const centre = new Vector();

/** At most one trigger acts, a teleporter before any pad. */
export function touchTriggers(sim: WashoiSimulation): void {
  if (!sim.world.hasTriggers) return;
  const touched = sim.world.triggersAt(stanceBox(sim), sim.player.origin);
  if (fireFirst(sim, touched, 'teleporter') || fireFirst(sim, touched, 'jumppad')) sim.player.onGround = false;
}

function fireFirst(sim: WashoiSimulation, touched: readonly Trigger[], kind: 'teleporter' | 'jumppad'): boolean {
  for (const trigger of touched) {
    if (trigger.kind !== kind || !trigger.brush.target) continue;
    target.read(trigger.brush.target);
    if (kind === 'jumppad') {
      if (sim.manual ? launchOnto(sim, target) : launchUpTo(sim, target, trigger)) return true;
    } else {
      teleport(sim, target, trigger.brush.yaw ?? 0);
      return true;
    }
  }
  return false;
}

/** All the speed, that of a fall included, comes out level along the exit's yaw. */
function teleport({ player }: WashoiSimulation, exit: Point, yaw: number): void {
  const speed = player.velocity.length();
  player.origin.above(exit, TELEPORT_LIFT);
  player.velocity.set(Math.cos(yaw * RADIANS_PER_DEGREE), Math.sin(yaw * RADIANS_PER_DEGREE), 0).scale(speed);
  player.fallFrom = player.origin.z;
  player.wallCharging = false;
}

/** Whether a player who arrives with this origin kills a bystander with that one: their bodies overlap. */
export function isTelefragged(arrival: Point, bystander: Point): boolean {
  const { halfWidth, bottom, top } = SOLID_HULL;
  const apart = Math.max(Math.abs(arrival.x - bystander.x), Math.abs(arrival.y - bystander.y));
  return apart < 2 * halfWidth && Math.abs(arrival.z - bystander.z) < top - bottom;
}

/** By the code, a pad's target is the top of the arc. */
function launchUpTo(sim: WashoiSimulation, apex: Point, pad: Trigger): boolean {
  const riseTime = Math.sqrt((2 * (apex.z - sim.player.origin.z)) / sim.settings.gravity);
  return apex.z > pad.centre(centre).z && launch(sim, apex, riseTime, riseTime);
}

/** By the manual, the arc comes down on the target, under the heavier gravity of a fall. */
function launchOnto(sim: WashoiSimulation, landing: Point): boolean {
  const { gravity, fallingGravityMultiplier } = sim.settings;
  const { origin } = sim.player;
  const peak = Math.max(origin.z, landing.z) + ARC_CLEARANCE;
  const riseTime = Math.sqrt((2 * (peak - origin.z)) / gravity);
  const fallTime = Math.sqrt((2 * (peak - landing.z)) / (gravity * fallingGravityMultiplier));
  return launch(sim, landing, riseTime, riseTime + fallTime);
}

/** Replaces the velocity. Returns false if there is no such arc. */
function launch({ player, settings }: WashoiSimulation, to: Point, riseTime: number, flightTime: number): boolean {
  if (!(flightTime > 0 && flightTime < Infinity)) return false;
  const { origin, velocity } = player;
  velocity.set((to.x - origin.x) / flightTime, (to.y - origin.y) / flightTime, settings.gravity * riseTime);
  return true;
}
